import * as v from 'valibot'
import { MAX_LETTERS } from '../../../core/game/limits'
import { checked, letterSchema, list, orElse, readLetterTable } from '../../../core/game/schema'
import type { LetterTable } from '../../../core/game/tiles'
import { ENGLISH_TILES, tilesWithValues, type KnownTiles, type TileSet } from '../../../core/languages/tileSets'

/** How a host says which tiles a game has. English by default. */
export interface TileOptions {
  /** Each letter's value. The blank picker offers these letters. */
  tileValues?: LetterTable | null
  /** How many there are of each letter, with `_` for blanks. */
  tileCounts?: LetterTable | null
  /** Both of those, and the order of the alphabet, its vowels and its language. */
  tileSet?: Partial<TileSet> | null
}

const letters = orElse(list(letterSchema, MAX_LETTERS), null)
const languageSchema = v.object({
  alphabet: letters,
  vowels: letters,
  language: orElse(v.pipe(v.string(), v.trim(), v.regex(/^[a-z]{2,3}$/i, 'must be a language code')), null),
})

/** Throws an error that names the field. What the options leave out is told from the values. */
export function readTiles(
  { tileValues, tileCounts, tileSet }: TileOptions,
  stateValues?: LetterTable | null,
): KnownTiles {
  const { alphabet, vowels, language } = checked('tileSet', languageSchema, tileSet ?? {})
  const values = readLetterTable(tileValues, 'tileValues') ?? readLetterTable(tileSet?.values, 'tileSet.values')
  const counts = readLetterTable(tileCounts, 'tileCounts') ?? readLetterTable(tileSet?.counts, 'tileSet.counts')
  const known = tilesWithValues(values ?? stateValues ?? ENGLISH_TILES.values)
  return {
    values: known.values,
    counts: counts ?? known.counts,
    alphabet: alphabet ?? known.alphabet,
    vowels: vowels ?? known.vowels,
    language: language ?? known.language,
  }
}
