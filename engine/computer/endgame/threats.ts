import { BOARD_SIZE, SQUARE_COUNT } from '../../../core/game/board'
import { lowestBit } from '../../words/graph'
import type { Slots } from '../rackIndex'
import { lineAcross, type HashedGrid } from './hashedGrid'
import type { MoveList } from './moveList'
import { LINE_COUNT, squareOn, type StoredPlay } from './playStore'
import type { Side } from './side'

/** How many threats are followed when they go out, and when they do not. */
const MOST_OUTS = 8
const MOST_OTHERS = 3
/** Ranks going out above any other reply. */
const OUT_MERIT = 1 << 27

/** The other player's best replies, one to a line, and which of them a move would leave as they are. */
export class Threats {
  /** The first `outs` of them go out. */
  outs = 0
  /** The score of each that goes out, and a guess at the worth of each other. The one after the last is a guess too. */
  readonly worths = new Int32Array(MOST_OUTS + 1)
  /** For each square, a bit for each threat that a tile there would spoil or change. */
  readonly #spoiled = new Uint8Array(SQUARE_COUNT)
  readonly #merits = new Int32Array(LINE_COUNT)
  readonly #plays = new Int32Array(LINE_COUNT)

  constructor(readonly board: HashedGrid) {}

  /** `replies` are the moves of `side` with `tiles`, with their leaves weighed. */
  find(replies: MoveList, side: Side, tiles: Slots): void {
    const { scores, used, lines } = this.board.plays
    const keptBy = side.keptOf(tiles)
    const merits = this.#merits
    let unranked = 0
    for (let at = 0; at < replies.count; at++) {
      const play = replies.plays[at]!
      const line = lines[play]!
      const kept = keptBy[used[play]!]!
      const merit = scores[play]! + (kept ? replies.prospects[kept]! : OUT_MERIT)
      if (unranked & (1 << line) && merit <= merits[line]!) continue
      unranked |= 1 << line
      merits[line] = merit
      this.#plays[line] = play
    }

    this.#spoiled.fill(0)
    this.outs = 0
    let rank = 0
    for (; unranked; rank++) {
      let best = lowestBit(unranked)
      for (let left = unranked; left; left &= left - 1)
        if (merits[lowestBit(left)]! > merits[best]!) best = lowestBit(left)
      unranked ^= 1 << best
      const play = this.#plays[best]!
      const isOut = !keptBy[used[play]!]
      this.worths[rank] = isOut ? scores[play]! : merits[best]!
      if (rank >= (isOut ? MOST_OUTS : MOST_OTHERS)) return
      if (isOut) this.outs++
      this.#mark(play, 1 << rank)
    }
    this.worths[rank] = -2 * side.rackIndex.points[tiles]!
  }

  /** The rank of the best threat that a move leaves as it is. */
  firstLeftBy(play: StoredPlay): number {
    const { lines, places } = this.board.plays
    const line = lines[play]!
    let spoiled = 0
    for (let left = places[play]!; left; left &= left - 1) spoiled |= this.#spoiled[squareOn(line, lowestBit(left))]!
    return lowestBit(~spoiled)
  }

  /** A play can still be made, with the same score, unless a tile lands on its squares or at an end of one of its words. */
  #mark(play: StoredPlay, bit: number): void {
    const line = this.board.plays.lines[play]!
    const all = this.board.plays.places[play]!
    this.#markEnd(line, lowestBit(all), -1, bit)
    this.#markEnd(line, 31 - Math.clz32(all), 1, bit)
    for (let places = all; places; places &= places - 1) {
      const index = lowestBit(places)
      this.#spoiled[squareOn(line, index)]! |= bit
      this.#markEnd(lineAcross(line, index), line % BOARD_SIZE, -1, bit)
      this.#markEnd(lineAcross(line, index), line % BOARD_SIZE, 1, bit)
    }
  }

  #markEnd(line: number, index: number, step: number, bit: number): void {
    const end = this.board.nextEmpty(line, index, step)
    if (end >= 0 && end < BOARD_SIZE) this.#spoiled[squareOn(line, end)]! |= bit
  }
}
