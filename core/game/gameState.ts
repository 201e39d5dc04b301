import type { RulesInput } from './rules'
import type {
  ChatMessage,
  MoveSummary,
  PlacedTile,
  PlayerSummary,
  SquareType,
  SquareTypeAlias,
  TextChatMessage,
  Tile,
} from './types'

/** A game as one player or observer sees it. Player numbers start at 0. */
export interface GameState {
  /** `null` for an observer. */
  myPlayerNumber: number | null
  playerToMove: number
  players: PlayerSummary[]
  moveHistory: MoveSummary[]
  tilesRemaining: number
  potentialScore?: number | null
  lastMoveReceived?: number | null
  chatMessages: ChatMessage[]
  lastChatMessageReceived: number
  lastDefinitionReceived: number
  rack: Tile[]
  /** Any part of the game's rules. The rest are the house rules. */
  rules?: RulesInput | null
  /** Rows of squares, in place of those of `rules`. */
  boardLayout?: readonly (readonly (SquareType | SquareTypeAlias)[])[] | null
  placedTiles: PlacedTile[]
  gameEnded?: boolean | null
  /** This player may challenge the last play now. By default that follows from `rules` and the history. */
  canChallenge?: boolean | null
  /** The last play used its player's last tile. The game ends once the next player has challenged it or passed. */
  lastPlayWentOut?: boolean | null
  /** Once the game has ended, the players who won: several in a tie. By default the view works them out. */
  winners?: number[] | null
  /** When the tiles were dealt, in milliseconds since the Unix epoch. It tells one game from the next. */
  dealtAt?: number | null
}

type WrittenDifferently = 'playerToMove' | 'moveHistory' | 'chatMessages' | 'rack' | 'placedTiles'

/** What the view takes for a state: a `GameState`, or one as the server's own page writes it. */
export interface GameStateInput extends Omit<GameState, WrittenDifferently> {
  /** May be `null` once the game has ended. */
  playerToMove: number | null
  /** Where player numbers start. By default 0, or 1 beside a `boardString`. */
  firstPlayerNumber?: 0 | 1 | null
  /** `playerIndex` is not read. */
  moveHistory: (MoveSummary & { playerIndex?: number })[]
  chatMessages: (ChatMessage | TextChatMessage)[]
  /** Empty or `null` for an observer. */
  rack: Tile[] | null
  placedTiles?: PlacedTile[] | null
  /** In place of `placedTiles`: 225 fields joined by commas, column by column, with a blank's letter in brackets. */
  boardString?: string | null
  /** Each letter's value, for when the option of that name is absent. */
  tileValues?: Readonly<Record<string, number>> | null
}
