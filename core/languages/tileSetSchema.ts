// A game's tiles as a host names them, and as a game stores them.
import * as v from 'valibot'
import { MAX_LETTERS, MAX_PLAYERS } from '../game/limits'
import { badInput, checked, isAbsent, keyword, letterSchema, list, orElse, readLetterTable } from '../game/schema'
import { sum } from '../game/scoring'
import { BLANK_KEY, RACK_SIZE, type LetterTable } from '../game/tiles'
import { LANGUAGES, NAMED_TILE_SETS, TILE_SETS, type Language } from './languages'
import { tilesWithValues, type KnownTiles, type TileSet } from './tileSets'

/** A set's name as records give it, such as `german`, or a set. Its letters' order and its vowels may be left out. */
export type TileSetInput = string | (Pick<TileSet, 'values' | 'counts'> & Partial<TileSet>)

/** A game's tiles, and the language of its messages. A set is stored only if it is not that language's own. */
export interface GameTiles {
  language: Language
  tileSet?: string | TileSet
}

const MAX_TILES = 400
const MAX_TILE_VALUE = 100

const letters = orElse(list(letterSchema, MAX_LETTERS), null)
const detailsSchema = v.object({
  alphabet: letters,
  vowels: letters,
  language: orElse(v.pipe(v.string(), v.trim(), v.regex(/^[a-z]{2,3}$/i, 'must be a language code')), null),
})

/** What a set's name stands for. Anything else is given back as it came. */
export function withNamedSet<Other>(input: string | Other, field: string): TileSet | Other {
  if (typeof input !== 'string') return input
  return NAMED_TILE_SETS[checked(field, keyword(Object.keys(NAMED_TILE_SETS)), input)]!
}

/** The set that has these values, with whatever else `given` says of it. Throws an error that names the field. */
export function completedTiles(
  values: LetterTable,
  counts: LetterTable | null,
  given: unknown,
  field: string,
): KnownTiles {
  const { alphabet, vowels, language } = checked(field, detailsSchema, given ?? {})
  const known = tilesWithValues(values)
  return {
    values: known.values,
    counts: counts ?? known.counts,
    alphabet: alphabet ?? known.alphabet,
    vowels: vowels ?? known.vowels,
    language: language ?? known.language,
  }
}

export function isSameTileSet(a: KnownTiles, b: KnownTiles): boolean {
  const outline = ({ alphabet, values, counts }: KnownTiles): string =>
    [...alphabet, BLANK_KEY].map((letter) => [letter, values[letter] ?? 0, counts?.[letter] ?? 0]).join()
  return a === b || outline(a) === outline(b)
}

export function nameOfTileSet(tileSet: KnownTiles): string | undefined {
  return Object.keys(NAMED_TILE_SETS).find((name) => isSameTileSet(NAMED_TILE_SETS[name]!, tileSet))
}

/** A set that a game can be played with. Throws an error that names the field. */
export function readTileSet(input: unknown, field: string): TileSet {
  const given = Object(withNamedSet(input, field))
  const [values, counts] = ['values', 'counts'].map((name) => readLetterTable(given[name], `${field}.${name}`))
  if (!values || !counts) throw badInput(field, "must be a set's name, or have values and counts")
  const set = { ...completedTiles(values, counts, given, field), counts }
  const name = nameOfTileSet(set)
  if (name) return NAMED_TILE_SETS[name]!

  const sorted = (keys: readonly string[]): string =>
    keys
      .filter((key) => key !== BLANK_KEY)
      .toSorted()
      .join()
  if ([values, counts].some((table) => sorted(Object.keys(table)) !== sorted(set.alphabet))) {
    throw badInput(field, 'must have the same letters in its values, its counts and its alphabet')
  }
  if (!set.alphabet.every((letter) => values[letter]! >= 1 && values[letter]! <= MAX_TILE_VALUE)) {
    throw badInput(`${field}.values`, `must each be from 1 to ${MAX_TILE_VALUE}, as a tile worth 0 is a blank`)
  }
  const [total, least] = [sum(Object.values(counts)), RACK_SIZE * MAX_PLAYERS]
  if (total < least || total > MAX_TILES)
    throw badInput(`${field}.counts`, `must add up to ${least} to ${MAX_TILES} tiles`)
  return { ...set, values: Object.fromEntries(set.alphabet.map((letter) => [letter, values[letter]!])) }
}

/** Reads the options `language`, which is already checked, and `tileSet`. One of the two is needed. */
export function readGameTiles(language: Language | null, tileSet: unknown): GameTiles {
  if (isAbsent(tileSet)) {
    if (!language) throw badInput('options.language', 'is missing')
    return { language }
  }
  const set = readTileSet(tileSet, 'options.tileSet')
  const chosen =
    language ??
    LANGUAGES.find((code) => code === set.language && set.alphabet.join() === TILE_SETS[code].alphabet.join()) ??
    'en'
  return set === TILE_SETS[chosen] ? { language: chosen } : { language: chosen, tileSet: nameOfTileSet(set) ?? set }
}

export function tileSetOfGame({ language, tileSet }: GameTiles): TileSet {
  return withNamedSet(tileSet ?? TILE_SETS[language], 'tileSet')
}

/** A stored set, which `readTileSet` gave. */
export const storedTileSetSchema: v.GenericSchema<string | TileSet> = v.union([
  v.picklist(Object.keys(NAMED_TILE_SETS)),
  v.object({
    values: v.record(v.string(), v.number()),
    counts: v.record(v.string(), v.number()),
    alphabet: v.array(v.string()),
    vowels: v.array(v.string()),
    language: v.string(),
  }),
])
