// The shape of the tiles being laid, for drawing alone. Whether they make a move is for the server to say.
import { positionOf, runThrough, step, type Board, type Square } from '../../../core/game/board'
import type { Candidate } from '../stores/draftTiles'
import { letterOf } from '../../../core/game/tiles'
import type { Direction } from '../../../core/game/types'

export interface WordLine {
  squares: Square[]
  direction: Direction
}

/** The words through an occupied square, the longer first. A lone tile is a line of one, across. */
export function linesThrough(board: Board, square: Square): WordLine[] {
  return (['across', 'down'] as const)
    .map((direction) => ({ direction, squares: runThrough(board, square, direction) }))
    .sort((a, b) => b.squares.length - a.squares.length)
}

export function spellingOf(board: Board, squares: readonly Square[]): string {
  return squares.map((square) => letterOf(board[square]!)).join('')
}

function directionOf(candidates: readonly Candidate[]): Direction {
  const count = (axis: 'x' | 'y'): number => new Set(candidates.map(({ square }) => positionOf(square)[axis])).size
  return count('x') < count('y') ? 'down' : 'across'
}

/** The run of tiles that the last candidate lies in. `candidates` are in reading order. */
export function laidLine(board: Board, candidates: readonly Candidate[]): WordLine | undefined {
  const last = candidates.at(-1)
  if (!last) return undefined
  const covered = [...board]
  for (const { square, tile } of candidates) covered[square] = tile
  const lines = linesThrough(covered, last.square)
  return candidates.length > 1 ? lines.find(({ direction }) => direction === directionOf(candidates)) : lines[0]
}

/** What keeps the candidates from being one line: those off it, or else the empty squares between them. */
export function breaksIn(board: Board, candidates: readonly Candidate[]): Square[] {
  const direction = directionOf(candidates)
  const squares = candidates.map(({ square }) => square)
  const laneOf = (square: Square): number => positionOf(square)[direction === 'across' ? 'y' : 'x']
  const countInLane = (square: Square): number => squares.filter((other) => laneOf(other) === laneOf(square)).length
  const [leader] = [...squares].sort((a, b) => countInLane(b) - countInLane(a))
  const strays = squares.filter((square) => laneOf(square) !== laneOf(leader!))
  if (strays.length) return strays

  const gaps: Square[] = []
  for (let at = squares[0]; at !== undefined && at < squares.at(-1)!; at = step(at, direction)) {
    if (!board[at] && !squares.includes(at)) gaps.push(at)
  }
  return gaps
}
