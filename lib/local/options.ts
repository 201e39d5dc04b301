import * as v from 'valibot'
import { LEVELS, SEAT_KINDS, type Level, type SeatKind } from '../../engine/choices'
import { languageSchema } from '../../engine/game/language'
import type { Language } from '../../core/languages/languages'
import type { EventOf, GameEvent, Occupant } from '../../engine/room/events'
import { NameSchema, seatNames } from '../../engine/room/names'
import { missingList, tilesAndWordsOf, type TilesAndWords } from '../../engine/words/tilesAndWords'
import { readGameTiles, type GameTiles, type TileSetInput } from '../../core/languages/tileSetSchema'
import { changedRules, type RulesInput } from '../../core/game/rules'
import { rulesSchema } from '../../core/game/rulesSchema'
import type { AnalysisOptions, Effort } from '../../core/game/adviser'
import { MAX_PLAYERS, MIN_PLAYERS } from '../../core/game/limits'
import { badInput, checked, keyword, list, mapped, orElse } from '../../core/game/schema'
import { createOptionWarner } from '../../core/game/unknownNames'

/** `null` means absent. */
export interface AdviserOptions {
  /** The tiles and the words. With a `tileSet`, it is needed only to use our words. */
  language?: Language | null
  /** Other tiles: a set's name, such as `german`, or a whole set. One that we have no words for needs `words`. */
  tileSet?: TileSetInput | null
  /** A plain list or its address, a word on each line, in place of ours. */
  words?: string | URL | File | null
  /** What to call the list at `words`. By default, its file's name. */
  wordList?: string | null
}

export interface LocalTableOptions extends Pick<AdviserOptions, 'language' | 'tileSet'> {
  /** Any part of the rules. The rest are the house rules. */
  rules?: RulesInput | null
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

export interface Vocabulary extends TilesAndWords {
  words: string | File | null
  wordList?: string | null
}

/** Who plays, with which tiles and by which rules. */
export type Seating = Pick<EventOf<'created'>, 'language' | 'seats' | 'tileSet' | 'rules'>

/** What the view is told once, and so must hold for every game that it goes on to show. */
export function seatingOf([created]: readonly GameEvent[]): Seating {
  const { language, seats, tileSet, rules } = created as EventOf<'created'>
  return { language, seats, ...(tileSet && { tileSet }), ...(rules && { rules }) }
}

const trimmed = (text: string | number | URL): string | null => String(text).trim() || null

const vocabularyEntries = {
  language: orElse(languageSchema, null),
  tileSet: v.optional(v.unknown()),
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
  rules: rulesSchema,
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

function readVocabulary(given: v.InferOutput<typeof adviserSchema>): { tiles: GameTiles; vocabulary: Vocabulary } {
  const tiles = readGameTiles(given.language, given.tileSet)
  const vocabulary = { ...tilesAndWordsOf(tiles, !!given.language), words: given.words, wordList: given.wordList }
  if (!vocabulary.language && !vocabulary.words) throw missingList('options.words')
  return { tiles, vocabulary }
}

/** A short name for a value, as a whole board or tile set would make too long an id. */
function digestOf(value: object): string {
  const mix = (hash: number, character: string): number => Math.imul(hash ^ character.codePointAt(0)!, 0x01000193)
  return ([...JSON.stringify(value)].reduce(mix, 0x811c9dc5) >>> 0).toString(36)
}

/** Throws an error that names the field. */
export function readAdviserOptions(options: AdviserOptions): Vocabulary {
  createOptionWarner(adviserSchema.entries)({ ...options })
  return readVocabulary(checked('options', adviserSchema, options)).vocabulary
}

/** Throws an error that names the field. */
export function readGameOptions(options: LocalTableOptions): {
  seating: Seating
  vocabulary: Vocabulary
  gameId: string
} {
  createOptionWarner(gameSchema.entries)({ ...options })
  const { seats: kinds, level, names, gameId, rules: allRules, ...given } = checked('options', gameSchema, options)
  const { tiles, vocabulary } = readVocabulary({ ...given, wordList: null })
  const { language, tileSet } = tiles
  const rules = changedRules(allRules)
  const unusual = { ...(tileSet && { tileSet }), ...(Object.keys(rules).length > 0 && { rules }) }
  if (names.slice(kinds.length).some(Boolean)) throw badInput('options.names', 'has more names than there are seats')
  const seats = seatNames(language, kinds, names).map((name, seat): Occupant =>
    kinds[seat] === 'bot' ? { kind: 'bot', name, level } : { kind: 'human', name, tokenHash: '' },
  )
  // Saved games are found by this id, so its form must not change.
  const players = kinds.map((kind, seat) => `${kind === 'bot' ? level : kind}:${names[seat] ?? ''}`)
  const usualId = ['local', language, ...players, ...(Object.keys(unusual).length ? [digestOf(unusual)] : [])].join('/')
  return { seating: { language, seats, ...unusual }, vocabulary, gameId: gameId ?? usualId }
}
