import type { PastMove } from '../../../../core/game/game'

/** A history for a position that has only a count of its scoreless turns, by which a picker warns of the end. */
export function scorelessMoves(count: number): PastMove[] {
  return Array.from({ length: count }, () => ({ type: 'pass', seat: 0, score: 0, words: [] }))
}
