// Reads what was typed into a word finder.
import type { WordQuery, WordQueryFault } from '../../core/game/adviser'
import { BOARD_SIZE } from '../../core/game/board'
import { symbolsIn } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'
import { spellingOf } from './spelling'

export const ANY_TILE = '?'
export const ANY_RUN = '*'

/** A longer text is refused unread. */
const MAX_CHARACTERS = 200

/** Each field as tiles' letters and wildcards. It is empty if it was not given. */
export type QueryTiles = Record<keyof WordQuery, string[]>

/** Two letters with a tile of their own are that tile, unless a space or a bracket parts them. */
function tilesIn(text: string, tileSet: TileSet): string[] {
  return symbolsIn(spellingOf(text.replace(/[_¿]/g, ANY_TILE), tileSet), tileSet.alphabet)
}

function faultIn(field: keyof WordQuery, tiles: string[], { alphabet }: TileSet): WordQueryFault | undefined {
  const allowed = [...alphabet, ANY_TILE, ...(field === 'pattern' ? [ANY_RUN] : [])]
  const letter = tiles.find((tile) => !allowed.includes(tile))
  if (letter) return { field, reason: 'unknownLetter', letter }
  if (tiles.filter((tile) => tile !== ANY_RUN).length > BOARD_SIZE) return tooLong(field)
}

const tooLong = (field: keyof WordQuery): WordQueryFault => ({ field, reason: 'tooLong', limit: BOARD_SIZE })

export function readQuery(query: WordQuery, tileSet: TileSet): QueryTiles | { fault: WordQueryFault } {
  const overlong = (['letters', 'pattern'] as const).find((field) => (query[field] ?? '').length > MAX_CHARACTERS)
  if (overlong) return { fault: tooLong(overlong) }
  const letters = tilesIn(query.letters ?? '', tileSet)
  // No word has a C tile and then an H, so a space parts nothing here.
  const pattern = tilesIn((query.pattern ?? '').replace(/\s/g, '').replace(/\*+/g, ANY_RUN), tileSet)
  const fault = faultIn('letters', letters, tileSet) ?? faultIn('pattern', pattern, tileSet)
  return fault ? { fault } : { letters, pattern }
}
