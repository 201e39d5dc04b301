// The checks shared by everything that comes from outside: frames, a host's options and stored drafts.
import * as v from 'valibot'
import { BOARD_SIZE } from './board'
import { MAX_LETTER_LENGTH } from './limits'
import { BLANK_KEY, composed, normaliseLetter } from './tiles'
import type { Position, Tile, WordScore } from './types'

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

export function integer(min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER): Schema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max))
}

/** An array whose length is checked before its items, so that a huge one is refused at once. */
export function list<Item>(item: Schema<Item>, max: number, min = 0): Schema<Item[]> {
  const size = min === max ? max : min ? `${min} to ${max}` : `at most ${max}`
  const fits = (input: unknown): boolean => Array.isArray(input) && input.length >= min && input.length <= max
  return v.pipe(v.custom<unknown>(fits, `must be an array of ${size} items`), v.array(item))
}

export function orElse<Output, const Fallback>(schema: Schema<Output>, fallback: Fallback): Schema<Output | Fallback> {
  return v.pipe(
    v.nullish(schema, null),
    v.transform((value) => value ?? fallback),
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
    mapped(v.string(), (text) => byLooseSpelling.get(looseSpelling(text)) ?? text),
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

export const textSchema: Schema<string> = orElse(v.string(), '')

export const nameSchema: Schema<string> = mapped(textSchema, (name) => composed(name.trim()))

export const letterSchema: Schema<string> = v.pipe(
  mapped(v.string(), normaliseLetter),
  v.check((letter) => !!letter && letter.length <= MAX_LETTER_LENGTH, `must be 1 to ${MAX_LETTER_LENGTH} characters`),
)

/** Milliseconds since the Unix epoch, from that number or from ISO 8601 with any number of fractional digits. */
export const timeSchema: Schema<number> = v.pipe(
  mapped(v.unknown(), (time) =>
    typeof time === 'string' && /^\s*\d{4}-\d\d-\d\dT/.test(time)
      ? Date.parse(time.trim().replace(/(\.\d{3})\d+/, '$1'))
      : time,
  ),
  v.custom<number>((time) => typeof time === 'number' && Math.abs(time) <= MAX_TIME, 'must be a time'),
)

export const positionSchema: Schema<Position> = v.object({ x: integer(1, BOARD_SIZE), y: integer(1, BOARD_SIZE) })

export const wordScoreSchema: Schema<WordScore> = v.object({
  word: mapped(v.string(), normaliseLetter),
  score: integer(),
})

const assignedSchema = v.pipe(
  mapped(v.unknown(), (letter) =>
    typeof letter === 'string' && ['', BLANK_KEY].includes(letter.trim()) ? null : letter,
  ),
  orElse(letterSchema, null),
)

export const tileSchema: Schema<Tile> = byType<Tile>({
  letter: v.object({ type: v.literal('letter'), letter: letterSchema, value: integer(0) }),
  blank: v.object({ type: v.literal('blank'), assigned: v.nullish(assignedSchema, null) }),
})
