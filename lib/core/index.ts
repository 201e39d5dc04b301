export { BOARD_LAYOUT, BOARD_SIZE, type Board } from '../../core/game/board'
export {
  AMERICAN_SPANISH_TILES,
  ENGLISH_TILES,
  FRENCH_TILES,
  SPANISH_TILES,
  type KnownTiles,
  type TileSet,
} from '../../core/languages/tileSets'
export { isLanguage, LANGUAGE_INFO, LANGUAGES, type Language, type LanguageInfo } from '../../core/languages/languages'
export type { LetterTable } from '../../core/game/tiles'
export type { Position, Tile } from '../../core/game/types'
export type * from '../shared/gameTypes'
export { GcgError, type GcgErrorCode, type GcgFacts } from '../../core/records/gcgError'
export { chosenTheme, themeScript } from '../../layers/wordify/features/settings/chosenTheme'
export { describeGcgError } from '../../layers/wordify/locales/recordErrors'
export { MAX_RECORD_BYTES, RECORD_TOO_LARGE } from '../../core/records/gcgLines'
export { readGcg } from '../../core/records/gcgReader'
export { writeGcg } from '../../core/records/gcgWriter'
// A host's own record or position may leave its rules out. Those that we return always have them.
export type {
  GameRecord as GameRecordWithRules,
  GameRecordInput as GameRecord,
  RecordAction,
  RecordPlayer,
  RecordRack,
  RecordTurn,
} from '../../core/records/record'
export { positionsOf, type RecordPosition } from '../../core/records/recordPositions'
export {
  readCgp,
  writeCgp,
  type CgpPosition as CgpPositionWithRules,
  type CgpPositionInput as CgpPosition,
} from '../../core/records/cgp'
export { CgpError, type CgpErrorCode, type CgpField } from '../../core/records/cgpError'
export { describeCgpError } from '../../layers/wordify/locales/positionErrors'
export { TEXTS } from '../../layers/wordify/locales/allTexts'
export type { Theme } from '../../layers/wordify/ui/look'
export { changedRules, HOUSE_RULES, nameOfRules, TOURNAMENT_RULES } from '../../core/game/rules'
