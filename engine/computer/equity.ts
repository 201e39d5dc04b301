import type { Tile } from '../../core/game/types'
import { countUnseen } from '../../core/game/unseen'
import { tileOf } from '../rules/bag'
import { pointsOf, sum } from '../../core/game/scoring'
import type { LeaveValues, RackIndex, Slots } from './rackIndex'
import { fillLeaveValues, leaveWeightsOf, type LeaveWeights } from './leaves'
import type { SearchContext } from './searchContext'

/** With the bag empty, what it costs to leave another player a turn, beyond the tiles that may be left on the rack. */
const COST_OF_NOT_GOING_OUT = 8

/** The tiles in the bag and on other racks, found by counting as a person would. */
export function unseenTiles({ board, rack, lexicon: { tileSet } }: SearchContext): Tile[] {
  return countUnseen(board, rack, tileSet.counts).flatMap(({ letter, count }) =>
    count > 0 ? Array<Tile>(count).fill(tileOf(tileSet, letter)) : [],
  )
}

/** With the bag empty, a rack's points count twice in the lead, under either rule for going out. */
export function endgameLeaveValue(kept: Slots, keptPoints: number, othersPoints: number): number {
  return kept ? -2 * keptPoints - COST_OF_NOT_GOING_OUT : 2 * othersPoints
}

/** `endgameLeaveValue` of every choice of a rack's tiles. */
export function fillEndgameLeaveValues(
  leaves: LeaveValues,
  { all, points }: RackIndex,
  othersPoints: number,
): LeaveValues {
  for (let kept = 0; kept <= all; kept++) leaves[kept] = endgameLeaveValue(kept, points[kept]!, othersPoints)
  return leaves
}

export function leaveValuesOf(
  context: SearchContext,
  weights: LeaveWeights = leaveWeightsOf(context.lexicon.tileSet),
): LeaveValues {
  const { rackIndex, isBagEmpty, lexicon } = context
  const leaves = new Float64Array(rackIndex.all + 1)
  return isBagEmpty
    ? fillEndgameLeaveValues(leaves, rackIndex, sum(unseenTiles(context).map(pointsOf)))
    : fillLeaveValues(leaves, rackIndex, lexicon.tileSet, weights)
}
