import { countBits } from '../../words/graph'
import type { Slots } from '../rackIndex'
import type { HashedGrid } from './hashedGrid'
import { MoveList } from './moveList'
import { PASS, type StoredPlay } from './playStore'
import type { Side } from './side'
import type { Threats } from './threats'

/** More than any gain, on any board and with any tiles. */
export const UNBOUNDED = 1 << 28

/** A candidate is one number: its merit, and below that its place in the list. */
const PLACE_BITS = 18
const PLACE_MASK = (1 << PLACE_BITS) - 1
const REMEMBERED_MERIT = 4000
const KILLER_MERIT = 10
const PASS_MERIT = -10
/** A move that clears the target by this much needs no more points, but a quick end: that is the shortest proof. */
const AMPLE_MARGIN = 10
const MERIT_OF_A_WAY_OUT = 5
const MOST_WAYS_OUT = 3
const MERIT_OF_A_KEPT_TILE = -2
/** A leave's prospects count on places that may be taken, and a dear tile is the likeliest to be stuck then. */
const MERIT_OF_A_KEPT_POINT = -2

/** The moves of one position that are worth searching, the likeliest first. */
export class Candidates {
  readonly moves = new MoveList()
  count = 0
  /** The most that any move left out can gain. */
  ceiling = 0
  /** The name of the move that was last good enough at this depth. */
  killer = 0
  #ranked = new Int32Array(256)

  /** All depths share `replies` and `threats`, which only `choose` reads. */
  constructor(
    readonly board: HashedGrid,
    readonly replies: MoveList,
    readonly threats: Threats,
  ) {}

  /**
   * Ranks `moves` and the pass. It leaves out those that cannot gain `target`, because they go out for less or let the
   * other player go out. The move whose name is `remembered` comes first. `endsGame` says whether a move
   * ends the game even if it does not go out.
   */
  choose(
    mover: Side,
    tiles: Slots,
    other: Side,
    theirTiles: Slots,
    target: number,
    remembered: number,
    endsGame: (play: StoredPlay) => boolean,
  ): void {
    const { moves, replies, threats } = this
    const store = this.board.plays
    const { points } = mover.rackIndex
    const theirPoints = other.rackIndex.points[theirTiles]!
    replies.fill(other, theirTiles, UNBOUNDED)
    replies.weighLeaves(other, theirTiles, points[tiles]!, false)
    threats.find(replies, other, theirTiles)
    const isUnhurried = replies.playable !== theirTiles
    moves.weighLeaves(mover, tiles, isUnhurried ? 2 * theirPoints : theirPoints, isUnhurried)

    if (this.#ranked.length <= moves.count) this.#ranked = new Int32Array(2 * moves.count)
    const keptBy = mover.keptOf(tiles)
    const ample = target === -UNBOUNDED ? UNBOUNDED : target + AMPLE_MARGIN
    this.count = 0
    this.ceiling = -UNBOUNDED
    for (let place = 0; place <= moves.count; place++) {
      const play = this.#playAt(place)
      const score = store.scores[play]!
      const kept = keptBy[store.used[play]!]!
      let most = UNBOUNDED
      let merit = score + 2 * theirPoints
      if (kept && !score && endsGame(play)) {
        merit = most = theirPoints - points[kept]!
      } else if (kept) {
        const threat = threats.firstLeftBy(play)
        if (threat < threats.outs) {
          merit = most = score - threats.worths[threat]! - 2 * points[kept]!
        } else {
          merit = score + moves.prospects[kept]! - (threats.worths[threat]! >> 1)
          merit += MERIT_OF_A_KEPT_POINT * points[kept]!
          if (merit > ample) merit = ample + ((merit - ample) >> 2)
          if (!isUnhurried) merit += this.#meritOfSpeed(play, kept)
        }
      } else {
        most = merit
      }
      if (most < target) {
        this.ceiling = Math.max(this.ceiling, most)
        continue
      }
      const name = store.nameOf(play)
      if (name === remembered) merit = REMEMBERED_MERIT
      else if (play === PASS) merit += PASS_MERIT
      else if (name === this.killer) merit += KILLER_MERIT
      this.#ranked[this.count++] =
        (-Math.max(-REMEMBERED_MERIT, Math.min(REMEMBERED_MERIT, merit)) << PLACE_BITS) | place
    }
  }

  /** The candidate of a rank, from 0. Ask for them in turn: the first is mostly enough, so the rest are sorted late. */
  at(rank: number): StoredPlay {
    const ranked = this.#ranked
    if (rank === 0) {
      let first = 0
      for (let at = 1; at < this.count; at++) if (ranked[at]! < ranked[first]!) first = at
      const best = ranked[first]!
      ranked[first] = ranked[0]!
      ranked[0] = best
    } else if (rank === 1 && this.count > 2) {
      ranked.subarray(1, this.count).sort()
    }
    return this.#playAt(ranked[rank]! & PLACE_MASK)
  }

  /** Ways out on several lines cannot all be blocked. Those on or beside the move's own line may not outlast it. */
  #meritOfSpeed(play: StoredPlay, kept: Slots): number {
    const near = (0b111 << this.board.plays.lines[play]!) >>> 1
    const ways = Math.min(MOST_WAYS_OUT, countBits(this.moves.outLines[kept]! & ~near))
    return MERIT_OF_A_WAY_OUT * ways + MERIT_OF_A_KEPT_TILE * countBits(kept)
  }

  #playAt(place: number): StoredPlay {
    return place < this.moves.count ? this.moves.plays[place]! : PASS
  }
}
