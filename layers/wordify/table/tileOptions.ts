import { readLetterTable } from '../../../core/game/schema'
import type { LetterTable } from '../../../core/game/tiles'
import { ENGLISH_TILES, type KnownTiles, type TileSet } from '../../../core/languages/tileSets'
import { completedTiles, withNamedSet } from '../../../core/languages/tileSetSchema'

/** How a host says which tiles a game has. English by default. */
export interface TileOptions {
  /** Each letter's value. The blank picker offers these letters. */
  tileValues?: LetterTable | null
  /** How many there are of each letter, with `_` for blanks. */
  tileCounts?: LetterTable | null
  /** Both of those, and the order of the alphabet, its vowels and its language, or a set's name such as `german`. */
  tileSet?: string | Partial<TileSet> | null
}

/** Throws an error that names the field. */
export function readTileValues({ tileValues, tileSet }: TileOptions): LetterTable | null {
  const set = withNamedSet(tileSet, 'tileSet')
  return readLetterTable(tileValues, 'tileValues') ?? readLetterTable(set?.values, 'tileSet.values')
}

/** Throws an error that names the field. What the options leave out is told from the values. */
export function readTiles(options: TileOptions, stateValues?: LetterTable | null): KnownTiles {
  const set = withNamedSet(options.tileSet, 'tileSet')
  const counts = readLetterTable(options.tileCounts, 'tileCounts') ?? readLetterTable(set?.counts, 'tileSet.counts')
  return completedTiles(readTileValues(options) ?? stateValues ?? ENGLISH_TILES.values, counts, set, 'tileSet')
}
