// The first release's cross-checks, kept as the benchmark's yardstick.
import { BOARD_SIZE, CENTRE, runThrough, type Board, type Square } from '../../../../core/game/board'
import { letterOf } from '../../../../core/game/tiles'
import type { Direction, Tile } from '../../../../core/game/types'
import { crossing } from '../../../../core/game/layout'
import { pointsOf, sum } from '../../../../core/game/scoring'
import type { Lexicon } from './lexicon'
import { ROOT } from './trie'

/** A square, as a word along one row or column meets it. */
export interface Cell {
  square: Square
  tile: Tile | undefined
  /** The cross-check: a bit for each of the lexicon's letters that may be put here. */
  allowed: number
  /** The points already in the word that a tile here would cross, or `null` if it would cross none. */
  crossPoints: number | null
  /** A word joins the game by covering an anchor: a tile, a square that crosses a word, or the star. */
  isAnchor: boolean
}

const ANY_LETTER = -1

function cellAt(board: Board, square: Square, direction: Direction, { trie, letters }: Lexicon): Cell {
  const tile = board[square]
  const crossWord = tile ? [] : runThrough(board, square, crossing(direction))
  if (crossWord.length < 2) {
    return { square, tile, allowed: ANY_LETTER, crossPoints: null, isAnchor: !!tile || square === CENTRE }
  }
  const before = crossWord.filter((at) => at < square).map((at) => board[at]!)
  const after = crossWord.filter((at) => at > square).map((at) => board[at]!)
  const prefix = trie.follow(ROOT, before.map(letterOf).join(''))
  const suffix = after.map(letterOf).join('')
  const allowed = letters.reduce(
    (bits, letter, index) => (trie.isWord(trie.follow(prefix, letter + suffix)) ? bits | (1 << index) : bits),
    0,
  )
  return { square, tile, allowed, crossPoints: sum([...before, ...after].map(pointsOf)), isAnchor: true }
}

/** The board's rows or its columns. */
export function linesOf(board: Board, direction: Direction, lexicon: Lexicon): Cell[][] {
  const indices = [...Array(BOARD_SIZE).keys()]
  return indices.map((line) =>
    indices.map((along) => {
      const square = direction === 'across' ? line * BOARD_SIZE + along : along * BOARD_SIZE + line
      return cellAt(board, square, direction, lexicon)
    }),
  )
}
