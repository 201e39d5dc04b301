export { createAdviser, type LocalAdviser, type StandaloneAdviser } from './adviser'
export type { AdviserOptions, LocalTableOptions } from './options'
export { listSavedGames, type SavedGameSummary } from './savedGames'
export { deleteSavedGame } from './storage/savedGameStore'
export { openLocalTable, type LocalTable } from './game'
export type { Level, SeatKind } from '../../engine/choices'
export type { WordListFault } from '../../engine/words/listFaults'
export type { RulesInput } from '../../core/game/rules'
export type { TileSetInput } from '../../core/languages/tileSetSchema'
export type { Language } from '../../core/languages/languages'
export type {
  Adviser,
  AdviserPosition,
  AnalysedMove,
  Analysis,
  AnalysisOptions,
  AnalysisPosition,
  Assessment,
  Effort,
  FoundWords,
  Suggestion,
  WordDescription,
  WordQuery,
} from '../../core/game/adviser'
export type { TurnMove as Move, TurnMove as TriedMove } from '../../core/game/move'
