import type { Move } from '../../../core/game/move'
import { keyOf } from '../../../core/game/tiles'
import type { Tile } from '../../../core/game/types'
import { pointsOf, sum } from '../../../core/game/scoring'
import { ORDINARY } from '../../words/graph'
import { bySlots, type Slots } from '../rackIndex'
import { bestPlay, boardMoveOf, exchangeOrPass, type SearchContext } from '../searchContext'

/** Rough value, in points, of a tile kept for the next turn. */
const KEPT_TILE_VALUES: Record<string, number> = { _: 20, S: 6, E: 2, R: 1, U: -3, W: -3, V: -4, Q: -10 }
const DUPLICATE_COST = 4
const IMBALANCE_COST = 2

function roughLeaveValue(tiles: Tile[], vowelLetters: readonly string[]): number {
  const letters = tiles.filter(({ type }) => type === 'letter').map(keyOf)
  const vowels = letters.filter((letter) => vowelLetters.includes(letter)).length
  const imbalance = Math.max(0, Math.abs(letters.length - 2 * vowels) - 1)
  const duplicates = letters.length - new Set(letters).size
  const value = sum(tiles.map((tile) => KEPT_TILE_VALUES[keyOf(tile)] ?? 0))
  return value - duplicates * DUPLICATE_COST - imbalance * IMBALANCE_COST
}

/** What a player's rules of thumb make of keeping some tiles. */
export function roughLeaveValues({ rackIndex, isBagEmpty, lexicon }: SearchContext): (kept: Slots) => number {
  return bySlots(rackIndex, (kept) =>
    // With nothing left to draw, a kept tile may be lost from this score and added to another's.
    isBagEmpty ? -2 * sum(kept.map(pointsOf)) - kept.length : roughLeaveValue(kept, lexicon.tileSet.vowels),
  )
}

export function strong(context: SearchContext): Move {
  const valueOfLeave = roughLeaveValues(context)
  const best = bestPlay(context, ORDINARY, ({ score, kept }) => score + valueOfLeave(kept))
  return best ? boardMoveOf(best.play, context) : exchangeOrPass(context)
}
