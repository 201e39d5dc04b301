import { BOARD_SIZE, SQUARE_COUNT } from '../../../core/game/board'
import { lowestBit } from '../../words/graph'
import type { Slots } from '../rackIndex'
import { lineAcross, type HashedGrid } from './hashedGrid'
import type { MoveList } from './moveList'
import { LINE_COUNT, PASS, squareOn, type StoredPlay } from './playStore'
import type { Side } from './side'

const MOST_THREATS = 8
/** Ranks going out above any other reply. */
const OUT_MERIT = 4000
const NO_MERIT = -OUT_MERIT

/** The other player's best replies, one to a line, and which of them a move would leave as they are. */
export class Threats {
  /** The first `outs` of them go out. */
  outs = 0
  /** The score of each that goes out, and a guess at the worth of each other. The one after the last is a guess too. */
  readonly worths = new Int16Array(MOST_THREATS + 1)
  /** For each square, a bit for each threat that a tile there would spoil or change. */
  readonly #spoiled = new Uint8Array(SQUARE_COUNT)
  readonly #merits = new Int16Array(LINE_COUNT)
  readonly #plays = new Int32Array(LINE_COUNT)

  constructor(readonly board: HashedGrid) {}

  /** `replies` are the moves of `side` with `tiles`, with their leaves weighed. */
  find(replies: MoveList, side: Side, tiles: Slots): void {
    const { scores, used, lines } = this.board.plays
    const keptBy = side.keptOf(tiles)
    const merits = this.#merits.fill(NO_MERIT)
    for (let at = 0; at < replies.count; at++) {
      const play = replies.plays[at]!
      const kept = keptBy[used[play]!]!
      const merit = scores[play]! + (kept ? replies.prospects[kept]! : OUT_MERIT)
      if (merit <= merits[lines[play]!]!) continue
      merits[lines[play]!] = merit
      this.#plays[lines[play]!] = play
    }

    this.#spoiled.fill(0)
    this.outs = 0
    for (let rank = 0; rank <= MOST_THREATS; rank++) {
      let best = 0
      for (let line = 1; line < LINE_COUNT; line++) if (merits[line]! > merits[best]!) best = line
      const play = merits[best] === NO_MERIT ? PASS : this.#plays[best]!
      if (play === PASS) {
        this.worths[rank] = -2 * side.rackIndex.points[tiles]!
        return
      }
      const isOut = !keptBy[used[play]!]
      this.worths[rank] = isOut ? scores[play]! : merits[best]!
      merits[best] = NO_MERIT
      if (rank === MOST_THREATS) return
      if (isOut) this.outs++
      this.#mark(play, 1 << rank)
    }
  }

  /** The rank of the best threat that a move leaves as it is. */
  firstLeftBy(play: StoredPlay): number {
    const { lines, places } = this.board.plays
    const line = lines[play]!
    let spoiled = 0
    for (let left = places[play]!; left; left &= left - 1) spoiled |= this.#spoiled[squareOn(line, lowestBit(left))]!
    return lowestBit(~spoiled)
  }

  /** A play stands, with the same score, unless a tile lands on its squares or at an end of one of its words. */
  #mark(play: StoredPlay, bit: number): void {
    const line = this.board.plays.lines[play]!
    for (let places = this.board.plays.places[play]!; places; places &= places - 1) {
      const index = lowestBit(places)
      this.#spoiled[squareOn(line, index)]! |= bit
      this.#markEnds(line, index, bit)
      this.#markEnds(lineAcross(line, index), line % BOARD_SIZE, bit)
    }
  }

  #markEnds(line: number, index: number, bit: number): void {
    const before = this.board.nextEmpty(line, index, -1)
    const after = this.board.nextEmpty(line, index, 1)
    if (before >= 0) this.#spoiled[squareOn(line, before)]! |= bit
    if (after < BOARD_SIZE) this.#spoiled[squareOn(line, after)]! |= bit
  }
}
