import type { Tile } from './types'

export const RACK_SIZE = 7

/** The points for playing a whole rack at once. */
export const BINGO_BONUS = 50

/** How a tile set names its blanks. */
export const BLANK_KEY = '_'

/** A number for each letter: its value, or how many there are. */
export type LetterTable = Readonly<Record<string, number>>

export interface TileSet {
  values: LetterTable
  counts: LetterTable
}

/** Reads entries of letter, value and count, and adds the two blanks. */
function tileSetOf(description: string): TileSet {
  const entries = description.split(',').map((entry) => entry.trim().split(' '))
  const column = (index: number): LetterTable => Object.fromEntries(entries.map((row) => [row[0], Number(row[index])]))
  return { values: column(1), counts: { ...column(2), [BLANK_KEY]: 2 } }
}

export const ENGLISH_TILES: TileSet = tileSetOf(
  `A 1 9, B 3 2, C 3 2, D 2 4, E 1 12, F 4 2, G 2 3, H 4 2, I 1 9, J 8 1, K 5 1, L 1 4, M 3 2, N 1 6, O 1 8, P 3 2,
  Q 10 1, R 1 6, S 1 4, T 1 6, U 1 4, V 4 2, W 4 2, X 8 1, Y 4 2, Z 10 1`,
)

/** The FISE set. */
export const SPANISH_TILES: TileSet = tileSetOf(
  `A 1 12, B 3 2, C 3 4, CH 5 1, D 2 5, E 1 12, F 4 1, G 2 2, H 4 2, I 1 6, J 8 1, L 1 4, LL 8 1, M 3 2, N 1 5, Ñ 8 1,
  O 1 9, P 3 2, Q 5 1, R 1 5, RR 8 1, S 1 6, T 1 4, U 1 5, V 4 1, X 8 1, Y 4 1, Z 10 1`,
)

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
  return /\p{M}{32}/u.test(text) ? text : text.normalize()
}

/** One spelling for a letter, whatever its case, spacing or Unicode form. */
export function normaliseLetter(letter: string): string {
  return composed(letter.trim().toUpperCase())
}

export function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '')
}

/** Dictionary order for tiles: CH follows C and Ñ follows N, in any locale. */
export function compareLetters(a: string, b: string): number {
  return a.normalize('NFD') < b.normalize('NFD') ? -1 : 1
}
