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
}

export function describeSheetFault({ t, language }: Texts<SheetKey>, fault: Fault): string {
  return fault instanceof GcgError ? describeGcgError(fault, language) : t(fault.code, fault.facts)
}
