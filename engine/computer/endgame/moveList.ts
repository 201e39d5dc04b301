import { RACK_SIZE } from '../../../core/game/tiles'
import { lowestBit } from '../../words/graph'
import type { Slots } from '../rackIndex'
import { LINE_COUNT, PASS, type StoredPlay } from './playStore'
import { LACKING, type Side } from './side'

/** About what the other player scores in a turn. */
const TURN_COST = 12

/** The moves that some tiles can make on the board as it lies, and what each part of those tiles could do next. */
export class MoveList {
  count = 0
  plays = new Int32Array(256)
  /** The best play that uses every tile, or `PASS`. */
  bestOut: StoredPlay = PASS
  /** The tiles that can be played at all. */
  playable: Slots = 0
  /** By `Slots`, a guess at what keeping those tiles will bring. */
  readonly prospects = new Int32Array(1 << RACK_SIZE)
  /** By `Slots`, a bit for each line on which those tiles could go out. */
  readonly outLines = new Int32Array(1 << RACK_SIZE)
  /** By a stored move's `used`, the lines with such a move, and the best score. */
  readonly #lines = new Int32Array(1 << RACK_SIZE)
  readonly #bestScores = new Int32Array(1 << RACK_SIZE)
  /** Each different `used` in the list. */
  readonly #choices = new Uint8Array(1 << RACK_SIZE)
  #choiceCount = 0

  /** Lists the plays. It stops as soon as one goes out with a score of `enough`, and says whether it did. */
  fill(side: Side, tiles: Slots, enough: number): boolean {
    for (let choice = 0; choice < this.#choiceCount; choice++) this.#lines[this.#choices[choice]!] = 0
    this.count = this.#choiceCount = this.playable = 0
    this.bestOut = PASS
    const kept = side.keptOf(tiles)
    const { scores } = side.board.plays
    let unknown = 0
    for (let line = 0; line < LINE_COUNT; line++) {
      if (side.recall(line, tiles)) this.#take(side, line, kept, tiles)
      else unknown |= 1 << line
      if (this.bestOut !== PASS && scores[this.bestOut]! >= enough) return true
    }
    for (; unknown; unknown &= unknown - 1) {
      const line = lowestBit(unknown)
      side.search(line, tiles)
      this.#take(side, line, kept, tiles)
      if (this.bestOut !== PASS && scores[this.bestOut]! >= enough) return true
    }
    return false
  }

  /** Works out `prospects`, as if the board stayed as it is. A turn is free when the other player cannot go out. */
  weighLeaves(side: Side, tiles: Slots, outBonus: number, isUnhurried: boolean): void {
    const { prospects } = this
    const { points } = side.rackIndex
    const turnCost = isUnhurried ? 0 : TURN_COST
    prospects[0] = outBonus
    for (let leave = tiles & -tiles; leave; leave = (leave - tiles) & tiles) {
      const kept = side.keptOf(leave)
      this.outLines[leave] = 0
      let best = -2 * points[leave]! - turnCost
      for (let choice = 0; choice < this.#choiceCount; choice++) {
        const used = this.#choices[choice]!
        const rest = kept[used]!
        if (rest === LACKING) continue
        if (!rest) this.outLines[leave] = this.#lines[used]!
        const next = !rest || isUnhurried ? prospects[rest]! : (prospects[rest]! >> 2) - points[rest]! - turnCost
        best = Math.max(best, this.#bestScores[used]! + next)
      }
      prospects[leave] = best
    }
  }

  #take({ start, end, board }: Side, line: number, keptBy: Int8Array, tiles: Slots): void {
    if (start === end) return
    const { scores, used } = board.plays
    if (this.count + end - start > this.plays.length) this.#grow(this.count + end - start)
    const { plays } = this
    const bestScores = this.#bestScores
    let { count } = this
    for (let play = start; play < end; play++) {
      const choice = used[play]!
      const kept = keptBy[choice]!
      if (kept === LACKING) continue
      plays[count++] = play
      const score = scores[play]!
      if (!this.#lines[choice]) {
        this.#choices[this.#choiceCount++] = choice
        bestScores[choice] = -1
      }
      this.#lines[choice]! |= 1 << line
      if (score <= bestScores[choice]!) continue
      bestScores[choice] = score
      this.playable |= tiles ^ kept
      if (!kept) this.bestOut = play
    }
    this.count = count
  }

  #grow(needed: number): void {
    const plays = new Int32Array(2 * needed)
    plays.set(this.plays)
    this.plays = plays
  }
}
