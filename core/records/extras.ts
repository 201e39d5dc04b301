// What GCG and CGP have no place for goes into one piece of JSON, in a field that other programs pass over.
import type { Rules } from '../game/rules'
import type { SquareType } from '../game/types'
import type { KnownTiles } from '../languages/tileSets'
import { nameOfTileSet } from '../languages/tileSetSchema'

export const EXTRAS_NAME = 'wordify'
export const EXTRAS_VERSION = 1

/** A board is written as one of these for each square, in reading order. */
export const SQUARE_SYMBOLS: Record<SquareType, string> = {
  Normal: '.',
  DoubleLetter: 'd',
  TripleLetter: 't',
  DoubleWord: 'D',
  TripleWord: 'T',
}

/** A set whose values are not known is only its letters, which the turns show anyway. */
export function isOwnTileSet(tileSet: KnownTiles): boolean {
  return !nameOfTileSet(tileSet) && Object.values(tileSet.values).some(Boolean)
}

/** `rules` are those that differ from a tournament's. `racks` are by seat, as a record writes them. */
export function extrasText({ boardLayout, ...rules }: Partial<Rules>, tileSet: KnownTiles, racks?: string[]): string {
  const { values, counts, alphabet, vowels, language } = tileSet
  return `${EXTRAS_VERSION} ${JSON.stringify({
    ...rules,
    board: boardLayout?.flatMap((row) => row.map((type) => SQUARE_SYMBOLS[type])).join(''),
    tileSet: isOwnTileSet(tileSet) ? { values, counts, alphabet, vowels, language } : undefined,
    racks: racks?.some(Boolean) ? racks : undefined,
  })}`
}
