// All that the module and the classic script export, beside their own `createWordify`.
export type { WordifyInstance } from './mountGame'
export { BOARD_LAYOUT, BOARD_SIZE } from '../../core/game/board'
export { ENGLISH_TILES, FRENCH_TILES, SPANISH_TILES } from '../../core/languages/tileSets'
export type { WordifyEvent } from '../../core/game/events'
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
  SquareType,
  TileInput,
} from '../../core/game/types'
export type { Move } from '../../core/game/move'
export type { HostAction } from '../../layers/wordify/table/hostActions'
export type { WordListSize } from '../../core/game/wordListSize'
export type { LinkTo, SharedPlace } from '../../layers/wordify/features/share/links'
export type { Messages } from '../../layers/wordify/locales/texts'
export type { IGameCommandSender } from '../../layers/wordify/session/commandSender'
export type { WordifyOptions } from '../../layers/wordify/table/options'
export type { LookOptions } from '../../layers/wordify/ui/look'
export type { Transport, TransportListener } from '../../layers/wordify/transport/transport'
