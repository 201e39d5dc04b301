import type { TurnMove } from '../../../core/game/move'
import { keyOf } from '../../../core/game/tiles'
import { countBits, lowestBit, ORDINARY } from '../../words/graph'
import { bestByEquity } from '../bestPlays'
import { leaveValuesOf } from '../equity'
import { learnedWeights, type LeaveWeights } from '../leaves'
import { vowelsIn, type LeaveValues } from '../rackIndex'
import { boardMoveOf, exchangeOrPass, type SearchContext } from '../searchContext'

/** Rough value, in points, of a tile kept for the next turn, in the sets that have learned weights. */
const KEPT_TILE_VALUES: Record<string, number> = { _: 20, S: 6, E: 2, R: 1, U: -3, W: -3, V: -4, Q: -10 }
const DUPLICATE_COST = 4
const IMBALANCE_COST = 2

/** What a player's rules of thumb make of keeping each choice of tiles. `weights` take their place while the bag lasts. */
export function roughLeaveValues(context: SearchContext, weights?: LeaveWeights): LeaveValues {
  const { rackIndex, isBagEmpty, lexicon } = context
  const { all, blanks, letters, points, tiles } = rackIndex
  const leaves = new Float64Array(all + 1)
  // With nothing left to draw, a kept tile may be lost from this score and added to another's.
  if (isBagEmpty) return leaves.map((_, kept) => -2 * points[kept]! - countBits(kept))
  if (weights || !learnedWeights(lexicon.tileSet)) return leaveValuesOf(context, weights)

  const values = tiles.map((tile) => KEPT_TILE_VALUES[keyOf(tile)] ?? 0)
  for (let kept = 1; kept <= all; kept++) leaves[kept] = leaves[kept & (kept - 1)]! + values[lowestBit(kept)]!
  const vowels = vowelsIn(rackIndex, lexicon.tileSet)
  return leaves.map((value, kept) => {
    const letterCount = countBits(kept & ~blanks)
    const imbalance = Math.max(0, Math.abs(letterCount - 2 * countBits(kept & vowels)) - 1)
    const duplicates = letterCount - countBits(letters[kept & ~blanks]!)
    return value - duplicates * DUPLICATE_COST - imbalance * IMBALANCE_COST
  })
}

export function strong(context: SearchContext, weights?: LeaveWeights): TurnMove {
  const best = bestByEquity(context, ORDINARY, roughLeaveValues(context, weights))
  return best ? boardMoveOf(best.play, context) : exchangeOrPass(context)
}
