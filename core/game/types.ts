import type { RulesInput } from './rules'

/** A tile with a printed letter, which may be several characters: `CH`, `LL`. */
export interface LetterTileInput {
  type: 'letter'
  letter: string
  value: number
}

/** A blank, and the letter it stands for once it is given one. */
export interface BlankTileInput {
  type: 'blank'
  assigned: string | null
}

export type TileInput = LetterTileInput | BlankTileInput
export type Tile = TileInput

/** Column `x` and row `y`, each from 1 to 15. */
export interface Position {
  x: number
  y: number
}

export interface PlacedTile {
  position: Position
  tile: Tile
}

/** A tile on a square, as commands and events give it. */
export interface Placement {
  pos: Position
  tile: Tile
}

export type Direction = 'across' | 'down'

export type SquareType = 'Normal' | 'DoubleLetter' | 'TripleLetter' | 'DoubleWord' | 'TripleWord'

/** Other ways to write a `SquareType`. */
export type SquareTypeAlias = 'normal' | 'N' | 'DL' | 'TL' | 'DW' | 'TW'

/** A player's time when the state was made. It is below zero in overtime. */
export interface PlayerClock {
  remainingMs: number
  isRunning: boolean
}

export interface PlayerSummary {
  name: string
  score: number
  /** The bonus, or negative penalty, once the game has ended. `score` includes it. */
  endBonus?: number | null
  connected: boolean
  /** Milliseconds since the Unix epoch. */
  lastSeen?: number | null
  /** The address of the player's picture. */
  avatar?: string | null
  /** A short text beside the name, such as a rating. */
  detail?: string | null
  /** The address that the name links to. */
  href?: string | null
  clock?: PlayerClock | null
}

export interface WordScore {
  word: string
  score: number
}

export type MoveSummary =
  | { type: 'pass' }
  /** `count` is how many tiles, where that is known. */
  | { type: 'exchange'; count?: number | null }
  /** It may come out of turn, so it names its `player`. */
  | { type: 'resign'; player: number }
  /** `player`'s play, in the row before, leaves the board. `score` is negative, and `words` are those that were not good. */
  | { type: 'challengedOff'; player: number; score: number; words?: string[] | null }
  /** Points gained for a play that was wrongly challenged, or lost for overtime. */
  | { type: 'challengeBonus' | 'timePenalty'; player: number; score: number }
  /** `player` loses the turn for a wrong challenge, or the game on time. */
  | { type: 'lostChallenge' | 'timeOut'; player: number }
  | {
      type: 'boardMove'
      overallScore: number
      wordsMade: WordScore[]
      /** The tiles laid. The last move's mark, the replay and the export need them. */
      placements?: Placement[] | null
    }

/** A line of chat. `when` is the server's time, in milliseconds since the Unix epoch. */
export type ChatMessage =
  | { type: 'message'; user: string; message: string; when?: number | null }
  | {
      type: 'definition'
      partOfSpeech: string
      /** Empty, with a `word`, when that word was not found. */
      definition: string
      example?: string | null
      word?: string | null
      /** Whether the game's word list has the word, where the server says. */
      playable?: boolean | null
      when?: number | null
    }

/** A message as the server's own page writes it. */
export interface TextChatMessage {
  type: 'text'
  user: string
  text: string
  when?: number | string | null
}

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

export const CONNECTION_STATES = ['disconnected', 'connecting', 'connected', 'error'] as const
export type ConnectionState = (typeof CONNECTION_STATES)[number]
