import { BOARD_LAYOUT, type Square } from './board'
import { BINGO_BONUS, letterOf, RACK_SIZE } from './tiles'
import type { SquareType, Tile, WordScore } from './types'
import type { Layout } from './layout'

const SQUARE_TYPES = BOARD_LAYOUT.flat()

function letterFactor(type?: SquareType): number {
  return type === 'TripleLetter' ? 3 : type === 'DoubleLetter' ? 2 : 1
}

function wordFactor(type?: SquareType): number {
  return type === 'TripleWord' ? 3 : type === 'DoubleWord' ? 2 : 1
}

export const LETTER_FACTORS = SQUARE_TYPES.map(letterFactor)
export const WORD_FACTORS = SQUARE_TYPES.map(wordFactor)

export interface Score {
  words: WordScore[]
  /** The words' scores and the bonus for a full rack. */
  total: number
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0)
}

export function pointsOf(tile: Tile): number {
  return tile.type === 'letter' ? tile.value : 0
}

export function bonusFor(tilesPlayed: number): number {
  return tilesPlayed === RACK_SIZE ? BINGO_BONUS : 0
}

function scoreWord(squareTypes: readonly SquareType[], { board, placed }: Layout, squares: Square[]): WordScore {
  let word = ''
  let points = 0
  let factor = 1
  for (const square of squares) {
    const tile = board[square]!
    const isNew = placed.includes(square)
    word += letterOf(tile)
    points += pointsOf(tile) * (isNew ? letterFactor(squareTypes[square]) : 1)
    if (isNew) factor *= wordFactor(squareTypes[square])
  }
  return { word, score: points * factor }
}

/** On the standard board. */
export function scoreLayout(layout: Layout): Score {
  return scoreLayoutOn(SQUARE_TYPES, layout)
}

export function scoreLayoutOn(squareTypes: readonly SquareType[], layout: Layout): Score {
  const words = layout.words.map((squares) => scoreWord(squareTypes, layout, squares))
  return { words, total: sum(words.map(({ score }) => score)) + bonusFor(layout.placed.length) }
}

/** Everyone loses what is on their rack, and a player who went out gains it all. */
export function endBonuses(racks: readonly (readonly Tile[])[]): number[] {
  const left = racks.map((rack) => sum(rack.map(pointsOf)))
  return racks.map((rack, seat) => (rack.length === 0 ? sum(left) : 0 - left[seat]!))
}
