import * as v from 'valibot'
import { LEVELS, SEAT_KINDS, type Level, type SeatKind } from '../../engine/choices'
import { languageSchema } from '../../engine/game/language'
import type { Language } from '../../core/languages/languages'
import type { EventOf, Occupant } from '../../engine/room/events'
import { NameSchema, seatNames } from '../../engine/room/names'
import type { AnalysisOptions, Effort } from '../../core/game/adviser'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../core/game/limits'
import { badInput, checked, keyword, list, mapped, orElse } from '../../core/game/schema'
import { createOptionWarner } from '../../core/game/unknownNames'

/** `null` means absent. */
export interface AdviserOptions {
  /** The tiles and the words. */
  language: Language
  /** A plain list or its address, a word on each line, in place of ours. */
  words?: string | URL | File | null
  /** What to call the list at `words`. By default, its file's name. */
  wordList?: string | null
}

export interface LocalTableOptions extends Pick<AdviserOptions, 'language'> {
  /** The address of a plain list, a word on each line, in place of ours. */
  words?: string | URL | null
  /** Two to four, in the order of play. People take turns on this one device. */
  seats: readonly SeatKind[]
  /** How well the computer plays. `easy` by default. */
  level?: Level | null
  /** By seat. */
  names?: readonly (string | null | undefined)[] | null
  /** The same id resumes that game. By default, the same options do. */
  gameId?: string | number | null
}

export interface Vocabulary {
  language: Language
  words: string | File | null
  wordList?: string | null
}

/** Who plays, and in what language. */
export type Seating = Pick<EventOf<'created'>, 'language' | 'seats'>

const trimmed = (text: string | number | URL): string | null => String(text).trim() || null

const vocabularyEntries = {
  language: languageSchema,
  words: orElse(mapped(v.union([v.string(), v.instance(URL)], 'must be the address of a word list'), trimmed), null),
}

const adviserSchema = v.object({
  ...vocabularyEntries,
  words: orElse(
    v.lazy((words) => (words instanceof File ? v.file() : vocabularyEntries.words)),
    null,
  ),
  wordList: orElse(mapped(v.string(), trimmed), null),
})

const gameSchema = v.object({
  ...vocabularyEntries,
  seats: list(keyword(SEAT_KINDS), MAX_PLAYERS, MIN_PLAYERS),
  level: orElse(keyword(LEVELS), 'easy'),
  names: orElse(list(orElse(NameSchema, ''), MAX_PLAYERS), []),
  gameId: orElse(mapped(v.union([v.string(), v.number()]), trimmed), null),
})

const analysisSchema = v.object({
  effort: orElse(keyword<Effort>(['quick', 'deep']), 'quick'),
  // The worker checks these, with the position.
  including: v.optional(v.unknown()),
  signal: orElse(v.instance(AbortSignal, 'must be an AbortSignal'), null),
  onProgress: orElse(v.function('must be a function'), null),
})

/** Throws an error that names the field. */
export function readAnalysisOptions(options?: AnalysisOptions | null): v.InferOutput<typeof analysisSchema> {
  return checked('options', analysisSchema, options ?? {})
}

/** Throws an error that names the field. */
export function readAdviserOptions(options: AdviserOptions): Vocabulary {
  createOptionWarner(adviserSchema.entries)({ ...options })
  return checked('options', adviserSchema, options)
}

/** Throws an error that names the field. */
export function readGameOptions(options: LocalTableOptions): {
  seating: Seating
  words: string | null
  gameId: string
} {
  createOptionWarner(gameSchema.entries)({ ...options })
  const { language, seats: kinds, level, names, words, gameId } = checked('options', gameSchema, options)
  if (names.slice(kinds.length).some(Boolean)) throw badInput('options.names', 'has more names than there are seats')
  const seats = seatNames(language, kinds, names).map((name, seat): Occupant =>
    kinds[seat] === 'bot' ? { kind: 'bot', name, level } : { kind: 'human', name, tokenHash: '' },
  )
  // Saved games are found by this id, so its form must not change.
  const players = kinds.map((kind, seat) => `${kind === 'bot' ? level : kind}:${names[seat] ?? ''}`)
  return { seating: { language, seats }, words, gameId: gameId ?? ['local', language, ...players].join('/') }
}
