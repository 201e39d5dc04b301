import type { TileSet } from '../languages/tileSet'
import type { TurnMove } from './move'
import type { RulesInput } from './rules'
import type { Direction, PlacedTile, Placement, Position, Tile } from './types'

/** What a player has before them on their turn. */
export interface AdviserPosition {
  placedTiles: readonly PlacedTile[]
  rack: readonly Tile[]
  /** In the bag. */
  tilesRemaining: number
  /** Any part of the game's rules. The rest are the house rules. */
  rules?: RulesInput | null
  /** How many turns in a row before this one count towards the end of the game. 0 by default. */
  scorelessTurns?: number | null
}

interface Rating {
  /** The tiles laid, in reading order. None for an exchange or a pass. */
  placements: Placement[]
  score: number
  /** The score, plus what the tiles kept are likely to add to later turns or to cost. In points, to a tenth. */
  equity: number
  /** The tiles kept, in the rack's order. */
  leave: Tile[]
  /** Present if the move forms an offensive word, along it or across it. It is legal, and ranked as any other. */
  isOffensive?: true
}

/** A move, with all that is needed to show it. */
export type Suggestion = Rating &
  (
    | {
        type: 'boardMove'
        /** The main word in capitals, with the letters that were already on the board. */
        word: string
        /** The square of its first letter. */
        start: Position
        direction: Direction
      }
    | { type: 'exchange'; exchanged: Tile[] }
    | { type: 'pass' }
  )

export type Assessment = Suggestion & {
  /** The words that it makes and the list lacks. It is scored and ranked all the same. */
  unknownWords: string[]
  /** One more than the number of legal moves with a greater equity. */
  rank: number
  legalMoves: number
}

export interface AnalysisPosition extends AdviserPosition {
  /** The mover's score less the best other's. 0 by default. */
  lead?: number | null
  /** 2 by default. */
  players?: number | null
}

export type AnalysedMove = Suggestion & {
  /** The change in the mover's lead that it is expected to bring: with the bag empty, by the end of the game. */
  gain: number
  /** From 0 to 1. A draw is half a win. */
  winChance: number
  /** In an endgame, the moves that follow it, to the end. The first is the other player's. */
  line?: Suggestion[]
}

export interface Analysis {
  method: 'endgame' | 'simulation' | 'equity'
  /** Every listed gain is proved, and no other move is better than the first. */
  isExact: boolean
  /** The best first, and at least five where there are five. At least one is not offensive. */
  moves: AnalysedMove[]
}

/** A budget of work. It is counted and not timed, so that a question has the same answer everywhere. */
export type Effort = 'quick' | 'deep'

export interface AnalysisOptions {
  /** `quick` by default. */
  effort?: Effort | null
  /** Moves that must be in the list, such as the one that was played. */
  including?: readonly TurnMove[] | null
  /** Aborting rejects with the signal's reason. */
  signal?: AbortSignal | null
  /** Gets each better analysis so far, and the share of the budget that is spent. */
  onProgress?: ((analysis: Analysis, spent: number) => void) | null
}

/** The least that an adviser says of a move. Without `exchanged`, the view cannot tell one exchange from another. */
export type RatedMove = Pick<Suggestion, 'type' | 'placements' | 'score' | 'equity' | 'isOffensive'> & {
  exchanged?: readonly Tile[]
}

/** In any case, with or without accents. With both, a word must fit both. With neither, no word does. */
export interface WordQuery {
  /** A rack to build from, where `?` is a blank. */
  letters?: string | null
  /** `?` is one tile, `[JQX]` one of those, and `*` any run of tiles, or none. */
  pattern?: string | null
}

export type WordQueryFault = { field: keyof WordQuery } & (
  { reason: 'unknownLetter'; letter: string } | { reason: 'tooLong'; limit: number }
)

export interface FoundWords {
  /** The first few, in the order of `findWords`. */
  words: string[]
  total: number
  /** Why the query could not be read. There are then no words. */
  fault?: WordQueryFault
}

export interface WordDescription {
  /** The tiles that make a word when one is put before it, in the alphabet's order. */
  frontHooks: string[]
  backHooks: string[]
  meanings: { partOfSpeech: string; definition: string }[]
}

/** Knows the rules and the words, which the view does not. */
export interface Adviser<Found extends RatedMove = RatedMove> {
  hasWord(word: string): Promise<boolean>
  /** The best first. A `count` of `Infinity` gives every legal move, exchanges and the pass included. */
  bestMoves(position: AdviserPosition, count: number): Promise<Found[]>
  /** Rates a move as `bestMoves` would, whatever it spells. `null` if the tiles are not the rack's or cannot lie there. */
  assess?(position: AdviserPosition, move: TurnMove): Promise<Assessment | null>
  /** Looks further than `bestMoves`: it solves endgames, and gives each move's chance to win. */
  analyse?(position: AnalysisPosition, options?: AnalysisOptions | null): Promise<Analysis>
  /** The words in capitals, longest first and then in the alphabet's order. A tile such as CH counts as one. */
  findWords?(query: WordQuery): Promise<string[]>
  /** `findWords` for a query that is being typed: at most `count` words, and a `fault` in place of a rejection. */
  searchWords?(query: WordQuery, count: number): Promise<FoundWords>
  describeWord?(word: string): Promise<WordDescription>
  /** The name of its word list. */
  readonly wordList?: string
  /** The values of the tiles that it knows. It has no advice for a game with others. */
  readonly tileValues?: Readonly<Record<string, number>>
  /** All of its tiles, with their counts and their alphabet. */
  readonly tileSet?: TileSet
}
