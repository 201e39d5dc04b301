import { NAMED_TILE_SETS } from '../../../../../core/languages/languages'
import { AMERICAN_SPANISH_TILES } from '../../../../../core/languages/tileSets'
import { GcgError } from '../../../../../core/records/gcgError'
import { describeGcgError } from '../../../locales/recordErrors'
import type { SHEET_TEXTS } from '../../../locales/sets/scoreSheet'
import type { Texts } from '../../../locales/texts'
import type { Fault } from './faults'
import type { SheetEntry } from './sheet'

type SheetKey = keyof typeof SHEET_TEXTS.en

export const ENTRY_NAMES: Record<SheetEntry['type'], SheetKey> = {
  boardMove: 'boardMove',
  exchange: 'sheetExchange',
  pass: 'sheetPass',
  challengedOff: 'sheetChallengedOff',
  challengeBonus: 'challengeBonus',
  timePenalty: 'sheetTimePenalty',
  resign: 'sheetResign',
  timeOut: 'sheetTimeOut',
  stopped: 'sheetStopped',
}

export function describeSheetFault({ t, language }: Texts<SheetKey>, fault: Fault): string {
  return fault instanceof GcgError ? describeGcgError(fault, language) : t(fault.code, fault.facts)
}

/** A named set goes by its language, as the player's own language calls it. */
export function titleOfTileSet({ t, locale }: Texts<SheetKey>, name: string): string {
  const tileSet = NAMED_TILE_SETS[name]
  if (!tileSet) return t('ownTiles')
  const called = new Intl.DisplayNames(locale, { type: 'language' }).of(tileSet.language)!
  const language = called.replace(/^./u, (first) => first.toLocaleUpperCase(locale))
  return tileSet === AMERICAN_SPANISH_TILES ? t('northAmericanTiles', { language }) : language
}
