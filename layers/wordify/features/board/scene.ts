import type { Board, Square } from '../../core/board'
import type { Move } from '../../core/game'
import type { Direction, SquareType, Tile } from '../../core/types'

/** A tile on a square that is not part of the game: laid by the player, being dragged off, or only suggested. */
export interface LaidTile {
  square: Square
  tile: Tile
  state: 'candidate' | 'lifted' | 'ghost'
}

/** All that a board shows. */
export interface BoardScene {
  layout: readonly SquareType[]
  board: Board
  /** Its tiles are marked, and its score follows its word. */
  lastMove?: Pick<Move, 'play' | 'score'>
  laid?: readonly LaidTile[]
  cursor?: { square: Square; direction: Direction } | null
  /** The board's one tab stop. */
  active?: Square
}
