import { keyOf } from '../../../core/game/tiles'
import type { Tile } from '../../../core/game/types'
import { pointsOf, sum } from '../../rules/scoring'
import { ORDINARY } from '../../words/graph'
import { bySlots, type Slots } from '../hand'
import type { Choice } from '../situation'
import { bestPlay, playing, withoutAWord, type Thinking } from '../thinking'

/** Rough worth, in points, of a tile kept for the next turn. */
const KEPT_TILE_WORTH: Record<string, number> = { _: 20, S: 6, E: 2, R: 1, U: -3, W: -3, V: -4, Q: -10 }
const DUPLICATE_COST = 4
const IMBALANCE_COST = 2

function worthOfKeeping(tiles: Tile[], vowelLetters: readonly string[]): number {
  const letters = tiles.filter(({ type }) => type === 'letter').map(keyOf)
  const vowels = letters.filter((letter) => vowelLetters.includes(letter)).length
  const imbalance = Math.max(0, Math.abs(letters.length - 2 * vowels) - 1)
  const duplicates = letters.length - new Set(letters).size
  const worth = sum(tiles.map((tile) => KEPT_TILE_WORTH[keyOf(tile)] ?? 0))
  return worth - duplicates * DUPLICATE_COST - imbalance * IMBALANCE_COST
}

/** What a player's rules of thumb make of keeping some tiles. */
export function roughWorth({ hand, isBagEmpty, lexicon }: Thinking): (kept: Slots) => number {
  return bySlots(hand, (kept) =>
    // With nothing left to draw, a kept tile may be lost from this score and added to another's.
    isBagEmpty ? -2 * sum(kept.map(pointsOf)) - kept.length : worthOfKeeping(kept, lexicon.tileSet.vowels),
  )
}

export function strong(thinking: Thinking): Choice {
  const worthOf = roughWorth(thinking)
  const best = bestPlay(thinking, ORDINARY, ({ score, kept }) => score + worthOf(kept))
  return best ? playing(best.play, thinking) : withoutAWord(thinking)
}
