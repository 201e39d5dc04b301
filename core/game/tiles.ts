import type { Tile } from './types'

export const RACK_SIZE = 7

/** How a tile set names its blanks. */
export const BLANK_KEY = '_'

/** A number for each letter: its value, or how many there are. */
export type LetterTable = Readonly<Record<string, number>>

/** The letter that a tile shows: empty for a blank that has none yet. */
export function letterOf(tile: Tile): string {
  return tile.type === 'letter' ? tile.letter : (tile.assigned ?? '')
}

/** Which of the set's tiles this is. Every blank is the same, whatever it stands for. */
export function keyOf(tile: Tile): string {
  return tile.type === 'letter' ? tile.letter : BLANK_KEY
}

export function blank(assigned: string | null = null): Tile {
  return { type: 'blank', assigned }
}

/** The set's tile for a letter, or a blank for `BLANK_KEY`. */
export function tileOfKey(key: string, { values }: { values: LetterTable }): Tile {
  return key === BLANK_KEY ? blank() : { type: 'letter', letter: key, value: values[key]! }
}

/** The tile as it came out of the bag. */
export function unassigned(tile: Tile): Tile {
  return tile.type === 'blank' ? blank() : tile
}

export function isUnassignedBlank(tile: Tile): boolean {
  return !letterOf(tile)
}

/** `tiles`, less one for each of `removed`. */
export function withoutTiles(tiles: readonly Tile[], removed: readonly Tile[]): Tile[] {
  const left = [...tiles]
  for (const tile of removed) {
    const index = left.findIndex((held) => keyOf(held) === keyOf(tile))
    if (index >= 0) left.splice(index, 1)
  }
  return left
}

/** Joins accents to their letters. `normalize` takes quadratic time over a pile of marks, which no language has. */
export function composed(text: string): string {
  return text.length >= 32 && /\p{M}{32}/u.test(text) ? text : text.normalize()
}

/** One spelling for a letter, whatever its case, spacing or Unicode form. */
export function normaliseLetter(letter: string): string {
  return composed(letter.trim().toUpperCase())
}

export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '')
}

/** Typed capitals, a tile at a time. `CH` is one where the alphabet has it, and `C H` is two. */
export function symbolsIn(text: string, alphabet: readonly string[]): string[] {
  const long = alphabet.filter((letter) => letter.length > 1)
  return text.match(new RegExp([...long, '[^\\s,[\\]]'].join('|'), 'gu')) ?? []
}

/** Dictionary order for tiles: CH follows C and Ñ follows N, in any locale. */
export function compareLetters(a: string, b: string): number {
  return a.normalize('NFD') < b.normalize('NFD') ? -1 : 1
}

/** For sorting. The blank, which is in no alphabet, comes last. */
export function placeInAlphabet(letter: string, alphabet: readonly string[]): number {
  return alphabet.indexOf(letter) + 1 || alphabet.length + 1
}
