import { BLANK_KEY, type LetterTable } from '../game/tiles'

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
export function tileSetOf(language: string, vowels: string, description: string): TileSet {
  const entries = description.split(',').map((entry) => entry.trim().split(' '))
  const column = (index: number): LetterTable => Object.fromEntries(entries.map((row) => [row[0], Number(row[index])]))
  const values = column(1)
  const counts = { ...column(2), [BLANK_KEY]: 2 }
  return { values, counts, alphabet: Object.keys(values), vowels: [...vowels], language }
}
