import { BOARD_SIZE, SQUARE_COUNT } from './board'
import { blank, normaliseLetter, type LetterTable } from './tiles'
import { ENGLISH_TILES } from '../languages/tileSets'
import type { PlacedTile } from './types'

/**
 * Reads the server's board: 225 fields joined by commas, column by column, with a blank's letter in square brackets.
 * `null` for another number of fields, or a letter that is not in `tileValues` (English by default).
 */
export function fromBoardTextRepresentation(text: unknown, tileValues?: LetterTable | null): PlacedTile[] | null {
  const fields = typeof text === 'string' ? text.split(',', SQUARE_COUNT + 1) : []
  if (fields.length !== SQUARE_COUNT) return null
  const values = new Map(
    Object.entries(tileValues ?? ENGLISH_TILES.values).map(([letter, value]) => [normaliseLetter(letter), +value]),
  )
  const placed: PlacedTile[] = []
  for (const [index, field] of fields.map(normaliseLetter).entries()) {
    if (!field) continue
    const assigned = /^\[(.+)\]$/.exec(field)?.[1]?.trim()
    const value = values.get(assigned ?? field)
    if (value === undefined) return null
    placed.push({
      position: { x: Math.floor(index / BOARD_SIZE) + 1, y: (index % BOARD_SIZE) + 1 },
      tile: assigned ? blank(assigned) : { type: 'letter', letter: field, value },
    })
  }
  return placed
}
