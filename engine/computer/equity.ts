import type { Tile } from '../../core/game/types'
import { countUnseen } from '../../core/game/unseen'
import { tileOf } from '../rules/bag'
import { pointsOf, sum } from '../../core/game/scoring'
import { bySlots, type Slots } from './rackIndex'
import { learnedWeights, leaveValue, type LeaveWeights } from './leaves'
import type { SearchContext } from './searchContext'

/** With the bag empty, what it costs to leave another player a turn, beyond the tiles that may be left on the rack. */
const COST_OF_NOT_GOING_OUT = 8

/** The tiles in the bag and on other racks, found by counting as a person would. */
export function unseenTiles({ board, rack, lexicon: { tileSet } }: SearchContext): Tile[] {
  return countUnseen(board, rack, tileSet.counts).flatMap(({ letter, count }) =>
    count > 0 ? Array<Tile>(count).fill(tileOf(tileSet, letter)) : [],
  )
}

/** With the bag empty, a rack's points count twice: one player loses them, and the one who goes out gains them. */
export function endgameLeaveValue(kept: Slots, keptPoints: number, othersPoints: number): number {
  return kept ? -2 * keptPoints - COST_OF_NOT_GOING_OUT : 2 * othersPoints
}

/** What keeping some of the rack adds to a move's score, to make its equity. */
export function leaveValuesOf(
  context: SearchContext,
  weights: LeaveWeights = learnedWeights(context.lexicon.tileSet),
): (kept: Slots) => number {
  const { rackIndex, isBagEmpty, lexicon } = context
  if (isBagEmpty) {
    const othersPoints = sum(unseenTiles(context).map(pointsOf))
    return (kept) => endgameLeaveValue(kept, rackIndex.points[kept]!, othersPoints)
  }
  const valueOfLeave = bySlots(rackIndex, (leave) => leaveValue(leave, lexicon.tileSet, weights))
  // A pass keeps more tiles than any leave has. It is rated as the worst exchange of one tile, and never above 0.
  const ofPassing = (): number =>
    Math.min(0, ...rackIndex.tiles.map((_, slot) => valueOfLeave(rackIndex.all ^ (1 << slot))))
  return (kept) => (kept === rackIndex.all ? ofPassing() : valueOfLeave(kept))
}
