import { BOARD_SIZE, SQUARE_COUNT } from '../../../core/game/board'
import { lowestBit } from '../../words/graph'
import { copyOfGrid, EMPTY, type Grid } from '../grid'
import type { RackIndex } from '../rackIndex'
import { scattered } from './hashing'
import { AS_BLANK, codeOf, LINE_COUNT, slotFor, squareOn, type PlayStore, type StoredPlay } from './playStore'

/** The line that crosses `line` at `index`. */
export function lineAcross(line: number, index: number): number {
  return line < BOARD_SIZE ? BOARD_SIZE + index : index
}

/** A grid on which moves are laid and lifted in place, with hashes of what has been laid since the start. */
export class HashedGrid {
  readonly grid: Grid
  /** The two halves of the hash of all those tiles. */
  key = 0
  check = 0
  /** The same for each line in turn, of the tiles on it and in the words that cross its empty squares. */
  readonly lineHashes = new Int32Array(2 * LINE_COUNT)
  readonly #squareHashes = new Int32Array(2 * SQUARE_COUNT)

  constructor(
    grid: Grid,
    readonly plays: PlayStore,
  ) {
    this.grid = copyOfGrid(grid)
  }

  lay(play: StoredPlay, rackIndex: RackIndex): void {
    const { grid, plays } = this
    const line = plays.lines[play]!
    for (let places = plays.places[play]!, tile = 0; places; places &= places - 1, tile++) {
      const square = squareOn(line, lowestBit(places))
      const face = plays.faceOf(play, tile)
      grid.across[square] = grid.down[square] = codeOf(face)
      grid.points[square] = rackIndex.points[slotFor(face, rackIndex, rackIndex.all)]!
      const laid = 2 * (square * 2 * AS_BLANK + face)
      this.#squareHashes[2 * square] = scattered(laid)
      this.#squareHashes[2 * square + 1] = scattered(laid + 1)
    }
    this.#hash(play, 1)
  }

  /** Takes back the last move laid. */
  lift(play: StoredPlay): void {
    const { grid, plays } = this
    this.#hash(play, -1)
    for (let places = plays.places[play]!; places; places &= places - 1) {
      const square = squareOn(plays.lines[play]!, lowestBit(places))
      grid.across[square] = grid.down[square] = EMPTY
      grid.points[square] = this.#squareHashes[2 * square] = this.#squareHashes[2 * square + 1] = 0
    }
  }

  /** Going along a line from `index` by `step`, the index of the next empty square. It may be off the board. */
  nextEmpty(line: number, index: number, step: number): number {
    let next = index + step
    while (next >= 0 && next < BOARD_SIZE && this.grid.across[squareOn(line, next)] !== EMPTY) next += step
    return next
  }

  #hash(play: StoredPlay, sign: number): void {
    const line = this.plays.lines[play]!
    const all = this.plays.places[play]!
    if (!all) return
    for (let places = all; places; places &= places - 1) {
      const index = lowestBit(places)
      const square = squareOn(line, index)
      const key = sign * this.#squareHashes[2 * square]!
      const check = sign * this.#squareHashes[2 * square + 1]!
      this.key = (this.key + key) | 0
      this.check = (this.check + check) | 0
      this.#addToLine(line, key | 0, check | 0)
      this.#addToLine(lineAcross(line, index), key | 0, check | 0)
      this.#hashWord(lineAcross(line, index), line % BOARD_SIZE, sign)
    }
    this.#hashWord(line, lowestBit(all), sign)
  }

  /** A word bears on the lines that pass its two ends. */
  #hashWord(line: number, index: number, sign: number): void {
    const before = this.nextEmpty(line, index, -1)
    const after = this.nextEmpty(line, index, 1)
    let key = 0
    let check = 0
    for (let at = before + 1; at < after; at++) {
      const square = squareOn(line, at)
      key = (key + sign * this.#squareHashes[2 * square]!) | 0
      check = (check + sign * this.#squareHashes[2 * square + 1]!) | 0
    }
    if (before >= 0) this.#addToLine(lineAcross(line, before), key, check)
    if (after < BOARD_SIZE) this.#addToLine(lineAcross(line, after), key, check)
  }

  #addToLine(line: number, key: number, check: number): void {
    this.lineHashes[2 * line]! += key
    this.lineHashes[2 * line + 1]! += check
  }
}
