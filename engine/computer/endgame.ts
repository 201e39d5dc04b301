// With two players and an empty bag, each knows the other's tiles, so the game can be played out in the head.
import type { Tile } from '../../core/game/types'
import { OFFENSIVE, ORDINARY, type Mark } from '../words/graph'
import { endgameLeaveValue } from './equity'
import { withPlay, type Grid } from './grid'
import { indexRack, type RackIndex, type Slots } from './rackIndex'
import { forEachPlay, type EncodedPlay } from './search'
import { Shortlist } from './shortlist'
import type { SearchContext } from './searchContext'

/** How many positions have their moves found, at most, for one choice. A count gives the same move on every machine. */
export const POSITION_BUDGET = 500

/** How many of the likeliest moves are tried now, in reply, and in reply to that. After those, only the likeliest. */
const WIDTHS = [200, 4, 2]

interface Side {
  rackIndex: RackIndex
  tiles: Slots
  least: Mark
}

interface Position {
  grid: Grid
  mover: Side
  other: Side
  ply: number
  isAfterPass: boolean
}

interface Plan {
  /** `null` to pass. */
  play: EncodedPlay | null
  /** What the mover gains on the other player from here to the end. */
  gain: number
}

function pointsLeft({ rackIndex, tiles }: Side): number {
  return rackIndex.points[tiles]!
}

function after({ grid, mover, other, ply }: Position, play: EncodedPlay | null): Position {
  const next = { grid, mover: other, other: mover, ply: ply + 1, isAfterPass: !play }
  return play ? { ...next, grid: withPlay(grid, play, mover.rackIndex), other: { ...mover, tiles: play.kept } } : next
}

/** Alpha-beta search to the end of the game. When the budget runs out, the best move fully searched stands. */
export function planEndgame(
  { grid, rackIndex, lexicon }: SearchContext,
  theirRack: Tile[],
  budget = POSITION_BUDGET,
): Plan & { positions: number } {
  let positions = 0

  function likeliest({ grid, mover, other, ply }: Position): EncodedPlay[] {
    positions++
    const list = new Shortlist(WIDTHS[ply] ?? 1)
    const add = (play: EncodedPlay): void =>
      list.add(play, play.score + endgameLeaveValue(play.kept, mover.rackIndex.points[play.kept]!, pointsLeft(other)))
    forEachPlay(grid, mover.rackIndex, lexicon.graph, mover.least, add, mover.tiles)
    return list.best().map(({ play }) => play)
  }

  /** `null` if the budget ran out before any move was searched to the end. */
  function search(position: Position, floor: number, ceiling: number): Plan | null {
    if (positions >= budget) return null
    const { mover, other, ply, isAfterPass } = position
    const plays = likeliest(position)
    if (plays.length === 0) {
      if (isAfterPass) return { play: null, gain: pointsLeft(other) - pointsLeft(mover) }
      const reply = search(after(position, null), -ceiling, -floor)
      return reply && { play: null, gain: -reply.gain }
    }

    let best: Plan = { play: plays[0]!, gain: -Infinity }
    for (const play of plays) {
      const reply = play.kept
        ? search(after(position, play), play.score - ceiling, play.score - Math.max(floor, best.gain))
        : { gain: -2 * pointsLeft(other) }
      if (!reply) return ply === 0 ? best : null
      const gain = play.score - reply.gain
      if (gain > best.gain) best = { play, gain }
      if (gain >= ceiling) break
    }
    return best
  }

  const theirIndex = indexRack(theirRack, lexicon.tileSet)
  const mover: Side = { rackIndex, tiles: rackIndex.all, least: ORDINARY }
  // The other player may use the words that the computer will not.
  const other: Side = { rackIndex: theirIndex, tiles: theirIndex.all, least: OFFENSIVE }
  const plan = search({ grid, mover, other, ply: 0, isAfterPass: false }, -Infinity, Infinity)
  return { play: null, gain: -Infinity, ...plan, positions }
}
