import { BLANK_KEY, compareLetters, withoutAccents, type LetterTable } from '../game/tiles'
import { KNOWN_SETS, LANGUAGE_INFO } from './languages'
import type { KnownTiles, TileSet } from './tileSet'

export type { KnownTiles, TileSet }

// The package exports these by name. Another language needs no such constant.
export const ENGLISH_TILES: TileSet = LANGUAGE_INFO.en.tileSet
/** The FISE set. */
export const SPANISH_TILES: TileSet = LANGUAGE_INFO.es.tileSet
/** The Spanish set sold in North America, with K and W and without CH. */
export const AMERICAN_SPANISH_TILES: TileSet = LANGUAGE_INFO.es.otherTileSets[0]!
export const FRENCH_TILES: TileSet = LANGUAGE_INFO.fr.tileSet

/** The set that has these values: one of ours, or else what the letters themselves tell. */
export function tilesWithValues(values: LetterTable): KnownTiles {
  const alphabet = Object.keys(values)
    .filter((letter) => letter !== BLANK_KEY)
    .sort(compareLetters)
  const isSame = (set: TileSet): boolean =>
    set.alphabet.length === alphabet.length && alphabet.every((letter) => set.values[letter] === values[letter])
  return (
    KNOWN_SETS.find(isSame) ?? {
      values,
      counts: null,
      alphabet,
      vowels: alphabet.filter((letter) => /^[AEIOU]$/.test(withoutAccents(letter))),
      language: alphabet.includes('İ') ? 'tr' : 'en',
    }
  )
}
