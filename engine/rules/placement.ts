import { CENTRE, runThrough, squareAt, step, withPlacements, type Board, type Square } from '../../core/game/board'
import type { Direction, Placement } from '../../core/game/types'
import { Refusal, showPosition } from './refusal'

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

export function crossing(direction: Direction): Direction {
  return direction === 'across' ? 'down' : 'across'
}

function directionOf(board: Board, first: Square, second: Square | undefined): Direction {
  if (second === undefined) return runThrough(board, first, 'across').length > 1 ? 'across' : 'down'
  return step(first, 'across', second - first) === second ? 'across' : 'down'
}

/** Finds the words that a placement makes, or refuses it. Knows nothing of racks or spelling. */
export function layOut(before: Board, placements: readonly Placement[]): Layout {
  const placed = placements.map(({ pos }) => squareAt(pos)).sort((a, b) => a - b)
  const [first, second] = placed
  if (first === undefined) throw new Refusal('No tiles were placed in the move.')

  const taken = placed.find((square, index) => before[square] || square === placed[index - 1])
  if (taken !== undefined) throw new Refusal(`Move replaces a tile already on the board at ${showPosition(taken)}`)

  const isOpening = !before[CENTRE]
  if (isOpening && !placed.includes(CENTRE)) throw new Refusal('First move must go through the star.')

  const board = withPlacements(before, placements)
  const direction = directionOf(board, first, second)
  const mainWord = runThrough(board, first, direction)
  const stray = placed.find((square) => !mainWord.includes(square))
  if (stray !== undefined) {
    throw new Refusal(`Placed tiles were not legally placed. Starting at tile placed at pos: ${showPosition(stray)}`)
  }

  const crossWords = placed.map((square) => runThrough(board, square, crossing(direction)))
  const words = [mainWord, ...crossWords.filter((word) => word.length > 1)]
  if (!isOpening && !words.flat().some((square) => before[square])) {
    throw new Refusal('Placed tiles do not connect with an existing word on the board.')
  }
  return { board, placed, direction, words }
}
