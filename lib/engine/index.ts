export type { Move } from '../../core/game/move'
export type { GameState } from '../../core/game/gameState'
export type { Direction, MoveSummary, Placement, Tile, WordScore } from '../../core/game/types'
export type { Language } from '../../core/languages/languages'
export type { GameRecord as GameRecordWithRules, GameRecordInput as GameRecord } from '../../core/records/record'
export { LEVELS, type Level } from '../../engine/choices'
export {
  chooseMove,
  deadlineOf,
  enforceClock,
  makeMove,
  newGame,
  recordOf,
  stateFor,
  type NewGameOptions,
  type TimeOptions,
} from '../../engine/game/game'
export type { Game } from '../../engine/game/storedGame'
export { Refusal, type RefusalCode } from '../../engine/rules/refusal'
export { WordListError, type WordListFault } from '../../engine/words/listFaults'
export type { Lexicon as Words } from '../../engine/words/lexicon'
export { loadWords, type TileSetWordsOptions, type WordsOptions } from './words'
export { HOUSE_RULES, TOURNAMENT_RULES, type ClockRules, type Rules, type RulesInput } from '../../core/game/rules'
export type { TileSet } from '../../core/languages/tileSets'
export type { GameTiles, TileSetInput } from '../../core/languages/tileSetSchema'
