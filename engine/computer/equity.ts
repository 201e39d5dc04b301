import { keyOf } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { tileOf } from '../rules/bag'
import { pointsOf, sum } from '../rules/scoring'
import { bySlots, type Slots } from './hand'
import { learnedWeights, worthOfLeave, type LeaveWeights } from './leaves'
import type { Thinking } from './thinking'

/** With the bag empty, what it costs to leave another player a turn, beyond the tiles that may be left on the rack. */
const COST_OF_NOT_GOING_OUT = 8

/** The tiles in the bag and on other racks, found by counting as a person would. */
export function unseenTiles({ board, rack, lexicon: { tileSet } }: Thinking): Tile[] {
  const left = { ...tileSet.counts }
  for (const tile of [...board, ...rack]) if (tile) left[keyOf(tile)]!--
  return Object.entries(left).flatMap(([key, count]) =>
    count > 0 ? Array<Tile>(count).fill(tileOf(tileSet, key)) : [],
  )
}

/** With the bag empty, a rack's points count twice: one player loses them, and the one who goes out gains them. */
export function worthAtTheEnd(kept: Slots, keptPoints: number, othersPoints: number): number {
  return kept ? -2 * keptPoints - COST_OF_NOT_GOING_OUT : 2 * othersPoints
}

/** What keeping some of the rack adds to a move's score, to make its equity. */
export function worthOfKeeping(
  thinking: Thinking,
  weights: LeaveWeights = learnedWeights(thinking.lexicon.tileSet),
): (kept: Slots) => number {
  const { hand, isBagEmpty, lexicon } = thinking
  if (isBagEmpty) {
    const othersPoints = sum(unseenTiles(thinking).map(pointsOf))
    return (kept) => worthAtTheEnd(kept, hand.points[kept]!, othersPoints)
  }
  const worthOf = bySlots(hand, (leave) => worthOfLeave(leave, lexicon.tileSet, weights))
  // A pass keeps more tiles than any leave has. It is rated as the worst exchange of one tile, and never above 0.
  const ofPassing = (): number => Math.min(0, ...hand.tiles.map((_, slot) => worthOf(hand.all ^ (1 << slot))))
  return (kept) => (kept === hand.all ? ofPassing() : worthOf(kept))
}
