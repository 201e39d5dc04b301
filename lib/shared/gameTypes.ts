// The types that both the bundle and `core` export.
export type { WordifyEvent } from '../../core/game/events'
export type { Define, Meaning, WordMeanings } from '../../core/game/meanings'
export type { GameState, GameStateInput } from '../../core/game/gameState'
export type {
  BlankTileInput,
  ChatMessage,
  ConnectionState,
  LetterTileInput,
  MoveSummary,
  PlacedTile,
  Placement,
  PlayerSummary,
  SquareType,
  TileInput,
} from '../../core/game/types'
export type { Transport, TransportListener } from '../../layers/wordify/transport/transport'
export type { ClockRules, Rules, RulesInput } from '../../core/game/rules'
export type { PlayerClock } from '../../core/game/types'
