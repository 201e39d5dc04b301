import type { Board, Square } from '../../../../core/game/board'
import type { PastMove } from '../../../../core/game/game'
import type { Direction, Placement, SquareType, Tile } from '../../../../core/game/types'

/** A tile on a square that is not part of the game: laid by the player, being dragged off, or only suggested. */
export interface LaidTile {
  square: Square
  tile: Tile
  state: 'candidate' | 'lifted' | 'ghost'
}

/** A label on the last square of a word. It sits past the word's end, where there is no tile to cover. */
export interface Badge {
  square: Square
  side: Direction
  text: number | string
  /** Marks the word as one that the list has, or lacks. */
  playable?: boolean
}

/** All that a board shows. */
export interface BoardScene {
  layout: readonly SquareType[]
  board: Board
  /** Its tiles are marked, and its score follows its word. */
  lastMove?: Pick<PastMove, 'play' | 'score'>
  /** The last move has just been made, and its tiles land one by one. */
  isLanding?: boolean
  /** The tiles of a play that has just been challenged off, which lift from their squares. */
  leaving?: readonly Placement[]
  /** On the word being laid. */
  badge?: Badge
  /** Squares to draw the eye to. */
  flagged?: readonly Square[]
  /** A square is being named, so the coordinates show whatever the player's setting. */
  needsCoordinates?: boolean
  laid?: readonly LaidTile[]
  cursor?: { square: Square; direction: Direction } | null
  /** The board's one tab stop. */
  active?: Square
}
