export { BOARD_LAYOUT, BOARD_SIZE } from '../../layers/wordify/core/board'
export {
  AMERICAN_SPANISH_TILES,
  ENGLISH_TILES,
  FRENCH_TILES,
  SPANISH_TILES,
  type TileSet,
} from '../../layers/wordify/core/tileSets'
export type { WordifyEvent } from '../../layers/wordify/core/events'
export type { LetterTable } from '../../layers/wordify/core/tiles'
export type {
  BlankTileInput,
  ChatMessage,
  ConnectionState,
  GameState,
  LetterTileInput,
  MoveSummary,
  PlacedTile,
  Placement,
  PlayerSummary,
  Position,
  SquareType,
  TileInput,
} from '../../layers/wordify/core/types'
export type { Transport, TransportListener } from '../../layers/wordify/transport/transport'
