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

export const CONNECTION_STATES = ['disconnected', 'connecting', 'connected', 'error'] as const
export type ConnectionState = (typeof CONNECTION_STATES)[number]
