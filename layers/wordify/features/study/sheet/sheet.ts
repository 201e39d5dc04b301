// A game as it was typed. Only the typing is stored, so a correction scores everything after it again.
import * as v from 'valibot'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../../../../core/game/limits'
import { HOUSE_RULES, type Rules } from '../../../../../core/game/rules'
import { rulesSchema } from '../../../../../core/game/rulesSchema'
import { isResignation, seatToMoveAfter, takesTurn } from '../../../../../core/game/turnOrder'
import { LANGUAGE_INFO, LANGUAGES } from '../../../../../core/languages/languages'
import type { TileSet } from '../../../../../core/languages/tileSets'
import { storedTileSetSchema } from '../../../../../core/languages/tileSetSchema'

export const SHEET_KEY = 'wordify_scoreSheet'
export const SHEET_VERSION = 2
export const MAX_ENTRIES = 200
/** Characters in a field. */
export const MAX_FIELD_LENGTH = 60

export const ENTRY_TYPES = [
  'boardMove',
  'exchange',
  'pass',
  'challengedOff',
  'challengeBonus',
  'timePenalty',
  'resign',
  'timeOut',
  'stopped',
] as const

const entrySchema = v.object({
  type: v.picklist(ENTRY_TYPES),
  rack: v.string(),
  /** A play's square, word and score, an exchange's tiles or their number, or the points of a bonus or a penalty. */
  text: v.string(),
  /** Only for an entry that may come out of turn. */
  seat: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
})

const typedFields = {
  names: v.pipe(v.array(v.string()), v.minLength(MIN_PLAYERS), v.maxLength(MAX_PLAYERS)),
  /** Whose each move is follows from their order. */
  entries: v.pipe(v.array(entrySchema), v.maxLength(MAX_ENTRIES)),
  /** By seat, the tiles left at the end, where they cannot be worked out. */
  lastRacks: v.array(v.string()),
}

const currentSchema = v.object({
  ...typedFields,
  version: v.literal(SHEET_VERSION),
  /** A set's name, or a host's own set. */
  tileSet: storedTileSetSchema,
  rules: rulesSchema,
})

/** Version 1 has a language's own tiles, and the house rules. */
const version1Schema = v.pipe(
  v.object({ ...typedFields, version: v.literal(1), language: v.picklist(LANGUAGES) }),
  v.transform(({ language, ...typed }): Sheet => ({
    ...typed,
    version: SHEET_VERSION,
    tileSet: LANGUAGE_INFO[language].distribution,
    rules: HOUSE_RULES,
  })),
)

export const sheetSchema = v.union([currentSchema, version1Schema])

export type SheetEntry = v.InferOutput<typeof entrySchema>
export type Sheet = v.InferOutput<typeof currentSchema>

/** What is chosen before the first turn. */
export type SheetHead = Pick<Sheet, 'names' | 'tileSet' | 'rules'>

/** What a sheet's entries are read by. */
export interface SheetGame {
  tileSet: TileSet
  rules: Rules
}

/** A challenge belongs to the play before it, and takes nobody's turn. */
export function isChallenge({ type }: SheetEntry): boolean {
  return type === 'challengedOff' || type === 'challengeBonus'
}

/** Whether the entry has to say whose it is. */
export function isOutOfTurn({ type }: SheetEntry): boolean {
  return type === 'timePenalty' || isResignation({ type })
}

/** Whose each entry is, and last who is to move after them all. */
export function seatsOf(entries: readonly SheetEntry[], playerCount: number): number[] {
  const past: { type: string; seat: number }[] = []
  for (const entry of entries) {
    const inOrder = isChallenge(entry) ? (past.findLast(takesTurn)?.seat ?? 0) : seatToMoveAfter(past, playerCount)
    past.push({ type: entry.type, seat: isOutOfTurn(entry) ? (entry.seat ?? inOrder) : inOrder })
  }
  return [...past.map(({ seat }) => seat), seatToMoveAfter(past, playerCount)]
}
