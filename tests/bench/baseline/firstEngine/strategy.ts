// The first release's strong level, kept as the benchmark's yardstick.
import type { Move } from '../../../../core/game/move'
import { keyOf, withoutTiles } from '../../../../core/game/tiles'
import type { Tile } from '../../../../core/game/types'
import type { SeatSituation } from '../../../../engine/computer/situation'
import { pointsOf, sum } from '../../../../core/game/scoring'
import type { Lexicon } from './lexicon'
import { findMoves, type FoundMove } from './moveFinder'

/** Rough worth, in points, of a tile kept for the next turn. */
const KEPT_TILE_WORTH: Record<string, number> = { _: 20, S: 6, E: 2, R: 1, U: -3, W: -3, V: -4, Q: -10 }
const DUPLICATE_COST = 4
const IMBALANCE_COST = 2
const VOWELS = new Set('AEIOU')

function worthOfKeeping(tiles: Tile[]): number {
  const letters = tiles.filter(({ type }) => type === 'letter').map(keyOf)
  const vowels = letters.filter((letter) => VOWELS.has(letter)).length
  const imbalance = Math.max(0, Math.abs(letters.length - 2 * vowels) - 1)
  const duplicates = letters.length - new Set(letters).size
  const worth = sum(tiles.map((tile) => KEPT_TILE_WORTH[keyOf(tile)] ?? 0))
  return worth - duplicates * DUPLICATE_COST - imbalance * IMBALANCE_COST
}

function strongMerit({ rack, isBagEmpty }: SeatSituation): (move: FoundMove) => number {
  // Thousands of moves share at most 128 sets of tiles.
  const worthByTiles = new Map<string, number>()
  return ({ placements, score }) => {
    const played = placements.map(({ tile }) => tile)
    const key = played.map(keyOf).sort().join()
    if (!worthByTiles.has(key)) {
      const kept = withoutTiles(rack, played)
      // With nothing left to draw, a kept tile may be lost from this score and added to another's.
      worthByTiles.set(key, isBagEmpty ? -2 * sum(kept.map(pointsOf)) - kept.length : worthOfKeeping(kept))
    }
    return score + worthByTiles.get(key)!
  }
}

export function chooseStrongMove(situation: SeatSituation, lexicon: Lexicon): Move {
  const { board, rack, exchangeable } = situation
  const meritOf = strongMerit(situation)
  let best: { move: FoundMove; merit: number } | undefined
  for (const move of findMoves(board, rack, lexicon)) {
    const merit = meritOf(move)
    if (!best || merit > best.merit) best = { move, merit }
  }
  if (best) return { type: 'boardMove', placements: best.move.placements }

  const hardestFirst = rack.filter(({ type }) => type === 'letter').sort((a, b) => pointsOf(b) - pointsOf(a))
  const tiles = hardestFirst.slice(0, exchangeable)
  return tiles.length > 0 ? { type: 'exchange', exchanged: tiles } : { type: 'pass' }
}
