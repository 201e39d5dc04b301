// A game as it was typed. Only the typing is stored, so a correction scores everything after it again.
import * as v from 'valibot'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../../../core/game/limits'
import type { Rules } from '../../../../../core/game/rules'
import { LANGUAGES } from '../../../../../core/languages/languages'
import type { TileSet } from '../../../../../core/languages/tileSets'

export const SHEET_KEY = 'wordify_scoreSheet'
export const SHEET_VERSION = 1
export const MAX_ENTRIES = 200
/** Characters in a field. */
export const MAX_FIELD_LENGTH = 60

export const ENTRY_TYPES = ['boardMove', 'exchange', 'pass', 'challengedOff', 'challengeBonus'] as const

const entrySchema = v.object({
  type: v.picklist(ENTRY_TYPES),
  rack: v.string(),
  /** A play's square and word, an exchange's tiles or their number, or a bonus's points. */
  text: v.string(),
})

export const sheetSchema = v.object({
  version: v.literal(SHEET_VERSION),
  language: v.picklist(LANGUAGES),
  names: v.pipe(v.array(v.string()), v.minLength(MIN_PLAYERS), v.maxLength(MAX_PLAYERS)),
  /** Whose each one is follows from their order. */
  entries: v.pipe(v.array(entrySchema), v.maxLength(MAX_ENTRIES)),
  /** By seat, the tiles left at the end, where they cannot be worked out. */
  lastRacks: v.array(v.string()),
})

export type SheetEntry = v.InferOutput<typeof entrySchema>
export type Sheet = v.InferOutput<typeof sheetSchema>

/** What a sheet's entries are read by. */
export interface SheetGame {
  tileSet: TileSet
  rules: Rules
}

/** A challenge belongs to the play before it, and takes nobody's turn. */
export function isChallenge({ type }: SheetEntry): boolean {
  return type === 'challengedOff' || type === 'challengeBonus'
}

/** Who is to move after these entries. */
export function seatAfter(entries: readonly SheetEntry[], playerCount: number): number {
  return entries.filter((entry) => !isChallenge(entry)).length % playerCount
}
