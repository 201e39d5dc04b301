import { letterOf } from '../../core/game/tiles'
import type { Layout } from '../../core/game/layout'

/**
 * The first two tiles of a move's words that spell one of the set's own `letters`, as C and H spell CH. A pair that
 * was already on the board does not count: a stored game may hold one.
 */
export function splitDigraph({ board, placed, words }: Layout, letters: readonly string[]): string[] | undefined {
  return words
    .flatMap((squares) => squares.slice(1).map((square, index) => [squares[index]!, square]))
    .filter((pair) => pair.some((square) => placed.includes(square)))
    .map((pair) => pair.map((square) => letterOf(board[square]!)))
    .find((pair) => letters.includes(pair.join('')))
}
