import { BOARD_SIZE, type Board, type Square } from './board'
import { findLayout, type Layout } from './layout'
import type { Rules } from './rules'
import { letterOf, RACK_SIZE } from './tiles'
import type { Placement, SquareType, Tile, WordScore } from './types'

export function letterFactor(type: SquareType): number {
  return type === 'TripleLetter' ? 3 : type === 'DoubleLetter' ? 2 : 1
}

export function wordFactor(type: SquareType): number {
  return type === 'TripleWord' ? 3 : type === 'DoubleWord' ? 2 : 1
}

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

export function bonusFor(tilesPlayed: number, { bingoBonus }: Pick<Rules, 'bingoBonus'>): number {
  return tilesPlayed === RACK_SIZE ? bingoBonus : 0
}

function scoreWord({ board, placed }: Layout, squares: Square[], { boardLayout }: Rules): WordScore {
  let word = ''
  let points = 0
  let factor = 1
  for (const square of squares) {
    const tile = board[square]!
    const type = placed.includes(square)
      ? boardLayout[Math.floor(square / BOARD_SIZE)]![square % BOARD_SIZE]!
      : 'Normal'
    word += letterOf(tile)
    points += pointsOf(tile) * letterFactor(type)
    factor *= wordFactor(type)
  }
  return { word, score: points * factor }
}

export function scoreLayout(layout: Layout, rules: Rules): Score {
  const words = layout.words.map((squares) => scoreWord(layout, squares, rules))
  return { words, total: sum(words.map(({ score }) => score)) + bonusFor(layout.placed.length, rules) }
}

/** What some tiles would score, whatever they spell: 0 if they cannot lie there. */
export function scorePlacements(board: Board, placements: readonly Placement[], rules: Rules): number {
  const layout = findLayout(board, placements)
  return 'fault' in layout ? 0 : scoreLayout(layout, rules).total
}
