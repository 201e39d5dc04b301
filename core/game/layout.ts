import { CENTRE, runThrough, squareAt, step, withPlacements, type Board, type Square } from './board'
import type { Direction, Placement } from './types'

/** Where a legal placement lies. */
export interface Layout {
  /** The board with the new tiles on it. */
  board: Board
  /** The new tiles' squares, in reading order. */
  placed: Square[]
  direction: Direction
  /** The squares of each word made: the main word, then those that cross it. */
  words: Square[][]
}

/** Why some tiles cannot lie where they were put. */
export type Misplacement =
  { fault: 'noTiles' | 'offCentre' | 'unconnected' } | { fault: 'taken' | 'outOfLine'; square: Square }

export function crossing(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across'
}

function directionOf(board: Board, first: Square, second: Square | undefined): Direction {
  if (second === undefined) return runThrough(board, first, 'across').length > 1 ? 'across' : 'down'
  return step(first, 'across', second - first) === second ? 'across' : 'down'
}

/** Finds the words that a placement makes, or why it cannot lie there. Knows nothing of racks or spelling. */
export function findLayout(before: Board, placements: readonly Placement[]): Layout | Misplacement {
  const placed = placements.map(({ pos }) => squareAt(pos)).sort((a, b) => a - b)
  const [first, second] = placed
  if (first === undefined) return { fault: 'noTiles' }

  const taken = placed.find((square, index) => before[square] || square === placed[index - 1])
  if (taken !== undefined) return { fault: 'taken', square: taken }

  const isOpening = !before[CENTRE]
  if (isOpening && !placed.includes(CENTRE)) return { fault: 'offCentre' }

  const board = withPlacements(before, placements)
  const direction = directionOf(board, first, second)
  const mainWord = runThrough(board, first, direction)
  const stray = placed.find((square) => !mainWord.includes(square))
  if (stray !== undefined) return { fault: 'outOfLine', square: stray }

  const crossWords = placed.map((square) => runThrough(board, square, crossing(direction)))
  const words = [mainWord, ...crossWords.filter((word) => word.length > 1)]
  if (!isOpening && !words.flat().some((square) => before[square])) return { fault: 'unconnected' }
  return { board, placed, direction, words }
}
