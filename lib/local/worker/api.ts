import type { Language } from '../../../core/languages/languages'
import type { TileSet } from '../../../core/languages/tileSets'
import type { RolloutOutcomes, Rollouts } from '../../../engine/computer/rollout'
import type { GameEvent } from '../../../engine/room/events'
import type { GameOverview } from '../../../engine/room/overview'
import type { Analysis, Assessment, Effort, FoundWords, Suggestion, WordDescription } from '../../../core/game/adviser'
import type { GameRecord } from '../../../core/records/record'
import type { GameState } from '../../../core/game/gameState'
import type { WordListSize } from '../../../core/game/wordListSize'
import type { Seating } from '../options'

/** What the worker does for a game on this device. */
export interface GameApi {
  /** The log of a new game. */
  deal(seating: Seating): GameEvent[]
  /** The game as whoever holds the device may see it. Throws for a log that breaks the rules. */
  stateOf(events: readonly GameEvent[]): GameState
  /** With everyone's racks, so `null` until the game has ended. */
  recordOf(events: readonly GameEvent[]): GameRecord | null
  /** Opens a room on the page's log, in place of the last one. Its frames are marked with `connection`. */
  host(connection: number): Promise<void>
  receive(frame: string): Promise<void>
  isClockRunning(events: readonly GameEvent[]): boolean
  /** Gives `false` if another tab changed the game first. */
  setClockRunning(isRunning: boolean, at?: number): Promise<boolean>
  wordListSize(): WordListSize
}

export interface AnalysisRequest {
  /** JSON text, as is `including`. */
  position: string
  including: string
  effort: Effort
  /** Whether the page wants to hear of its progress. */
  isWatched: boolean
}

/** What the worker does for an adviser. A position, a move and a query are JSON text. */
export interface AdviserApi {
  hasWord(word: string): boolean
  bestMoves(position: string, count: number): Suggestion[]
  assess(position: string, move: string): Assessment | null
  /** If `isShared`, it hands its rollouts to the page to share out. */
  analyse(request: AnalysisRequest, isShared: boolean): Promise<Analysis>
  rollOut(rollouts: Rollouts): RolloutOutcomes
  findWords(query: string): string[]
  searchWords(query: string, count: number): FoundWords
  describeWord(word: string): WordDescription
}

export interface WordFiles {
  tileSet: TileSet
  /** `null` for tiles that we have no words for. There is then a club's list. */
  ours: { language: Language; file: Blob } | null
  club: { name: string; text: Blob } | null
}

export interface WorkerApi extends GameApi, AdviserApi {
  load(files: WordFiles): Promise<void>
  /** Throws for a log that breaks the rules. */
  overviewOf(events: readonly GameEvent[]): GameOverview
}

/** What the page does for a room in the worker. */
export interface PageApi {
  readLog(): readonly GameEvent[]
  /** Gives `false` if the game has gone on since `last`. */
  append(last: readonly GameEvent[], event: GameEvent): Promise<boolean>
  deliver(connection: number, frame: string): void
}

/** What the page does for a worker that analyses. */
export interface AnalysisPageApi {
  progress(analysis: Analysis, spent: number): void
  share(rollouts: Rollouts): Promise<RolloutOutcomes>
}
