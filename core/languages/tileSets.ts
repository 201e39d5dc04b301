import { BLANK_KEY, compareLetters, withoutAccents, type LetterTable } from '../game/tiles'

/** All that differs between languages' tiles. */
export interface TileSet {
  values: LetterTable
  /** With `_` for the blanks. */
  counts: LetterTable
  /** The letters in dictionary order. */
  alphabet: readonly string[]
  vowels: readonly string[]
  /** The language whose rules of letter case the tiles follow: in Turkish, `i` is İ. */
  language: string
}

/** What is known of a game's tiles. `counts` is `null` for a set that is not ours and came without them. */
export type KnownTiles = Omit<TileSet, 'counts'> & { counts: LetterTable | null }

/** Reads entries of letter, value and count, in dictionary order, and adds the two blanks. */
function tileSetOf(language: string, vowels: string, description: string): TileSet {
  const entries = description.split(',').map((entry) => entry.trim().split(' '))
  const column = (index: number): LetterTable => Object.fromEntries(entries.map((row) => [row[0], Number(row[index])]))
  const values = column(1)
  const counts = { ...column(2), [BLANK_KEY]: 2 }
  return { values, counts, alphabet: Object.keys(values), vowels: [...vowels], language }
}

export const ENGLISH_TILES: TileSet = tileSetOf(
  'en',
  'AEIOU',
  `A 1 9, B 3 2, C 3 2, D 2 4, E 1 12, F 4 2, G 2 3, H 4 2, I 1 9, J 8 1, K 5 1, L 1 4, M 3 2, N 1 6, O 1 8, P 3 2,
  Q 10 1, R 1 6, S 1 4, T 1 6, U 1 4, V 4 2, W 4 2, X 8 1, Y 4 2, Z 10 1`,
)

/** The FISE set. */
export const SPANISH_TILES: TileSet = tileSetOf(
  'es',
  'AEIOU',
  `A 1 12, B 3 2, C 3 4, CH 5 1, D 2 5, E 1 12, F 4 1, G 2 2, H 4 2, I 1 6, J 8 1, L 1 4, LL 8 1, M 3 2, N 1 5, Ñ 8 1,
  O 1 9, P 3 2, Q 5 1, R 1 5, RR 8 1, S 1 6, T 1 4, U 1 5, V 4 1, X 8 1, Y 4 1, Z 10 1`,
)

/** The Spanish set sold in North America, with K and W and without CH. */
export const AMERICAN_SPANISH_TILES: TileSet = tileSetOf(
  'es',
  'AEIOU',
  `A 1 11, B 3 3, C 2 4, D 2 4, E 1 11, F 4 2, G 2 2, H 4 2, I 1 6, J 6 2, K 8 1, L 1 4, LL 8 1, M 3 3, N 1 5, Ñ 8 1,
  O 1 8, P 3 2, Q 8 1, R 1 4, RR 8 1, S 1 7, T 1 4, U 1 6, V 4 2, W 8 1, X 8 1, Y 4 1, Z 10 1`,
)

export const FRENCH_TILES: TileSet = tileSetOf(
  'fr',
  'AEIOUY',
  `A 1 9, B 3 2, C 3 2, D 2 3, E 1 15, F 4 2, G 2 2, H 4 2, I 1 8, J 8 1, K 10 1, L 1 5, M 2 3, N 1 6, O 1 6, P 3 2,
  Q 8 1, R 1 6, S 1 6, T 1 6, U 1 6, V 4 2, W 10 1, X 10 1, Y 10 1, Z 10 1`,
)

const KNOWN_SETS = [ENGLISH_TILES, SPANISH_TILES, AMERICAN_SPANISH_TILES, FRENCH_TILES]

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
