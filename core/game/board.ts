import type { Direction, Placement, Position, SquareType, Tile } from './types'

export const BOARD_SIZE = 15
export const SQUARE_COUNT = BOARD_SIZE * BOARD_SIZE

/** A square's index in reading order: A1 is 0, B1 is 1, O15 is 224. */
export type Square = number

/** The tile on each `Square`. */
export type Board = readonly (Tile | undefined)[]

export const CENTRE: Square = (SQUARE_COUNT - 1) / 2
export const EMPTY_BOARD: Board = Array.from({ length: SQUARE_COUNT })

const PREMIUMS: Record<string, SquareType> = { W: 'TripleWord', w: 'DoubleWord', L: 'TripleLetter', l: 'DoubleLetter' }
const TOP_LEFT_QUARTER = [
  'W..l...W',
  '.w...L..',
  '..w...l.',
  'l..w...l',
  '....w...',
  '.L...L..',
  '..l...l.',
  'W..l...w',
]

function mirrored<Item>(half: Item[]): Item[] {
  return [...half, ...half.slice(0, -1).reverse()]
}

/** The standard board, row by row. */
export const BOARD_LAYOUT: SquareType[][] = mirrored(TOP_LEFT_QUARTER).map((row) =>
  mirrored([...row]).map((mark) => PREMIUMS[mark] ?? 'Normal'),
)

export function squareAt({ x, y }: Position): Square {
  return (y - 1) * BOARD_SIZE + x - 1
}

export function positionOf(square: Square): Position {
  return { x: (square % BOARD_SIZE) + 1, y: Math.floor(square / BOARD_SIZE) + 1 }
}

export function columnName(x: number): string {
  return String.fromCharCode(64 + x)
}

export function squareName(square: Square): string {
  const { x, y } = positionOf(square)
  return columnName(x) + y
}

/** The square `distance` steps along a line, or `undefined` past the board's edge. */
export function step(square: Square, direction: Direction, distance = 1): Square | undefined {
  const position = positionOf(square)
  const axis = direction === 'across' ? 'x' : 'y'
  position[axis] += distance
  return position[axis] >= 1 && position[axis] <= BOARD_SIZE ? squareAt(position) : undefined
}

export function withPlacements(board: Board, placements: readonly Placement[]): Board {
  const next = [...board]
  for (const { pos, tile } of placements) next[squareAt(pos)] = tile
  return next
}

export function withoutPlacements(board: Board, placements: readonly Placement[]): Board {
  const next = [...board]
  for (const { pos } of placements) next[squareAt(pos)] = undefined
  return next
}

/** The unbroken line of tiles through an occupied square, in reading order. */
export function runThrough(board: Board, square: Square, direction: Direction): Square[] {
  const run = [square]
  for (let at = step(square, direction, -1); at !== undefined && board[at]; at = step(at, direction, -1))
    run.unshift(at)
  for (let at = step(square, direction); at !== undefined && board[at]; at = step(at, direction)) run.push(at)
  return run
}
