export { BOARD_LAYOUT, BOARD_SIZE, type Board } from '../../layers/wordify/core/board'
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
  GameStateInput,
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
export { GcgError } from '../../layers/wordify/core/gcgError'
export { MAX_RECORD_BYTES, RECORD_TOO_LARGE } from '../../layers/wordify/core/gcgLines'
export { readGcg } from '../../layers/wordify/core/gcgReader'
export { writeGcg } from '../../layers/wordify/core/gcgWriter'
export type { GameRecord, RecordAction, RecordPlayer, RecordRack, RecordTurn } from '../../layers/wordify/core/record'
export { positionsOf, type RecordPosition } from '../../layers/wordify/core/recordPositions'
