// The checks shared by everything that comes from outside: frames, a host's options and stored drafts.
// They also read values as PHP and SQL give them: a number as text, 1 for true, and "" for what is absent.
import * as v from 'valibot'
import { BOARD_SIZE } from './board'
import { MAX_LETTER_LENGTH, MAX_LETTERS } from './limits'
import { blank, BLANK_KEY, composed, normaliseLetter, type LetterTable } from './tiles'
import type { PlayerClock, Position, Tile, WordScore } from './types'

export type Schema<Output> = v.GenericSchema<unknown, Output>

const MAX_REASON_LENGTH = 200
/** Past this, a `Date` is invalid and formatting it throws. */
const MAX_TIME = 8.64e15

/** The checked value, or an error that names the field and the reason. */
export function checked<Output>(name: string, schema: Schema<Output>, input: unknown): Output {
  const result = v.safeParse(schema, input, { abortEarly: true })
  if (result.success) return result.output
  const [issue] = result.issues
  const path = issue.path?.map(({ key }) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('') ?? ''
  throw badInput(name + path, issue.input === undefined ? 'is missing' : issue.message.slice(0, MAX_REASON_LENGTH))
}

export function badInput(field: string, reason: string): TypeError {
  return new TypeError(`Wordify: ${field}: ${reason}`)
}

function numberFrom(input: unknown): unknown {
  const isWritten = typeof input === 'string' ? /^[-+]?\d+(\.\d+)?$/.test(input.trim()) : typeof input === 'bigint'
  return isWritten ? Number(input) : input
}

/** `schema`, applied to what `convert` makes of the input. */
function tidied<Output>(convert: (input: unknown) => unknown, schema: Schema<Output>): Schema<Output> {
  return v.pipe(v.unknown(), v.transform(convert), schema)
}

export function integer(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.unknown(), v.transform(numberFrom), v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

export function decimal(min: number, max: number): Schema<number> {
  return v.pipe(v.unknown(), v.transform(numberFrom), v.number(), v.minValue(min), v.maxValue(max))
}

/** An array whose length is checked before its items, so that a huge one is refused at once. */
export function list<Item>(item: Schema<Item>, max: number, min = 0): Schema<Item[]> {
  const size = min === max ? max : min ? `${min} to ${max}` : `at most ${max}`
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length >= min && input.length <= max
  return v.pipe(v.custom<unknown>(fits, `must be an array of ${size} items`), v.array(item))
}

/** An object with no fields but these, so that a misspelt option is an error that names it. */
export function onlyFields<Entries extends v.ObjectEntries>(
  entries: Entries,
): Schema<v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const unknownField = v.never(`is not an option. The options are ${Object.keys(entries).join(', ')}`)
  return v.objectWithRest(entries, v.optional(unknownField))
}

export function isAbsent(input: unknown): boolean {
  return typeof input === 'string' ? !input.trim() : input === null || input === undefined
}

export function orElse<Output, const Fallback>(schema: Schema<Output>, fallback: Fallback): Schema<Output | Fallback> {
  const absent = mapped(v.unknown(), () => fallback)
  return v.nullish(
    v.lazy((input): Schema<Output | Fallback> => (isAbsent(input) ? absent : schema)),
    '',
  )
}

export function mapped<Input, Output>(schema: Schema<Input>, convert: (input: Input) => Output): Schema<Output> {
  return v.pipe(schema, v.transform(convert))
}

function looseSpelling(text: string): string {
  return text.replace(/[\s_-]/g, '').toLowerCase()
}

/** One of `names`, in any letter case or spacing. */
export function keyword<const Name extends string>(names: readonly Name[]): Schema<Name> {
  const byLooseSpelling = new Map(names.map((name) => [looseSpelling(name), name]))
  return v.pipe(
    mapped(v.string(), (text) =>
      names.includes(text as Name) ? text : (byLooseSpelling.get(looseSpelling(text)) ?? text),
    ),
    v.picklist(names),
  )
}

/** An object whose `type` field, in any letter case, chooses its schema. */
export function byType<Output>(schemas: Record<string, Schema<Output>>): Schema<Output> {
  return v.pipe(
    v.looseObject({ type: keyword(Object.keys(schemas)) }) as Schema<unknown>,
    v.lazy((input) => schemas[(input as { type: string }).type]!),
  )
}

export const flagSchema: Schema<boolean> = tidied((flag) => {
  const match = typeof flag !== 'object' && /^(?:(1|t|true)|0|f|false)$/i.exec(String(flag).trim())
  return match ? !!match[1] : flag
}, v.boolean())

/** HTML cannot carry a NUL, a carriage return or half a surrogate pair, so a server's page would not hydrate. */
export function printable(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\t\n]/gu, ' ')
    .replace(/\p{Cs}/gu, '\uFFFD')
}

/** PHP's JSON can turn a text of digits into a number. */
export const stringSchema: Schema<string> = tidied(
  (text) => (typeof text === 'number' ? String(text) : text),
  mapped(v.string(), printable),
)

export const textSchema: Schema<string> = orElse(stringSchema, '')

export const nameSchema: Schema<string> = mapped(textSchema, (name) => composed(name.trim()))

/** Read as a browser reads it, which skips tabs and line breaks even inside the scheme. */
function isSafeAddress(href: string): boolean {
  try {
    return !['javascript:', 'data:', 'vbscript:'].includes(new URL(href, 'https://localhost').protocol)
  } catch {
    return false
  }
}

/** A link's or a picture's address, or `null`. */
export const addressSchema: Schema<string | null> = orElse(
  v.pipe(v.string(), v.trim(), v.check(isSafeAddress, 'must be the address of a page or a picture, not a script')),
  null,
)

export const letterSchema: Schema<string> = v.pipe(
  mapped(v.string(), normaliseLetter),
  v.check((letter) => !!letter && letter.length <= MAX_LETTER_LENGTH, `must be 1 to ${MAX_LETTER_LENGTH} characters`),
)

function millisecondsFrom(input: unknown): unknown {
  const time = input instanceof Date ? +input : numberFrom(input)
  // Ten digits are seconds: as milliseconds they would fall in the spring of 1970.
  if (typeof time === 'number') return time >= 1e9 && time < 1e10 ? time * 1000 : time
  if (typeof time !== 'string' || !/^\s*\d{4}-\d\d-\d\d[T ]/.test(time)) return time
  const iso = time
    .trim()
    .replace(/(\.\d{3})\d+/, '$1')
    .replace(/^(.{10} [\d:.]+)$/, '$1Z')
    .replace(/(:[\d.]+[-+]\d\d)$/, '$1:00')
  return Date.parse(iso.replace(' ', 'T'))
}

/** Milliseconds since the Unix epoch, from those, seconds, ISO 8601, or SQL's form, which is UTC unless it says. */
export const timeSchema: Schema<number> = tidied(
  millisecondsFrom,
  v.custom<number>((time) => typeof time === 'number' && Math.abs(time) <= MAX_TIME, 'must be a time'),
)

export const playerClockSchema: Schema<PlayerClock> = v.object({
  remainingMs: decimal(-MAX_TIME, MAX_TIME),
  isRunning: orElse(flagSchema, false),
})

export const positionSchema: Schema<Position> = v.object({ x: integer(1, BOARD_SIZE), y: integer(1, BOARD_SIZE) })

export const wordScoreSchema: Schema<WordScore> = v.object({
  word: mapped(v.string(), normaliseLetter),
  score: integer(),
})

const assignedSchema = mapped(orElse(letterSchema, null), (letter) =>
  letter === BLANK_KEY || letter === '?' ? null : letter,
)

const printedTile = mapped(v.object({ letter: letterSchema, value: integer(0) }), (tile): Tile => ({
  type: 'letter',
  ...tile,
}))
const worthlessTile = mapped(v.object({ letter: assignedSchema }), ({ letter }) => blank(letter))

/** `{letter, value}`, where a value of 0 makes a blank. */
export const valuedTileSchema: Schema<Tile> = v.lazy((tile) =>
  numberFrom(Object(tile).value) === 0 ? worthlessTile : printedTile,
)

const typedTile = byType<Tile>({
  letter: valuedTileSchema,
  blank: mapped(v.object({ assigned: assignedSchema }), ({ assigned }) => blank(assigned)),
})

/** A tile with no `type` is read as the server writes it. */
export const tileSchema: Schema<Tile> = v.lazy((tile) => (Object(tile).type ? typedTile : valuedTileSchema))

/** Checks letters' values or counts. An empty table is an absent one: PHP writes it as `[]`. */
export function readLetterTable(input: unknown, field: string): LetterTable | null {
  const entries = isAbsent(input) ? [] : Object.entries(checked(field, v.looseObject({}), input))
  if (!entries.length) return null
  if (entries.length > MAX_LETTERS) throw badInput(field, `must have 1 to ${MAX_LETTERS} letters`)
  if (Array.isArray(input)) throw badInput(field, 'must be an object from letter to number, not an array')
  const table: Record<string, number> = {}
  for (const [key, given] of entries) {
    const name = `${field}.${key}`
    const number = checked(name, integer(0), given)
    if ((table[checked(name, assignedSchema, key) ?? BLANK_KEY] ??= number) !== number) {
      throw badInput(name, 'is given twice, with different numbers')
    }
  }
  return table
}
