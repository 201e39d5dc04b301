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
export interface QueryTiles {
  letters: string[]
  /** For each place, the tiles that may stand there, or `ANY_RUN`. */
  pattern: (string[] | typeof ANY_RUN)[]
}

/** Two letters with a tile of their own are that tile, unless a space or a bracket parts them. */
function tilesIn(text: string, tileSet: TileSet): string[] {
  return symbolsIn(spellingOf(text.replace(/[_¿]/g, ANY_TILE), tileSet), tileSet.alphabet)
}

/** A choice that is still being typed runs to the end. */
function placesIn(text: string, tileSet: TileSet): QueryTiles['pattern'] {
  return text.split(/\[([^\]]*)\]?/).flatMap((piece, at): QueryTiles['pattern'] => {
    if (at % 2) return [tilesIn(piece, tileSet)].filter((choice) => choice.length)
    // No word has a C tile and then an H, so a space parts nothing here.
    return tilesIn(piece.replace(/\s/g, ''), tileSet).map((tile) => (tile === ANY_RUN ? ANY_RUN : [tile]))
  })
}

function faultIn(
  field: keyof WordQuery,
  places: readonly (string | string[])[],
  { alphabet }: TileSet,
): WordQueryFault | undefined {
  const letter = places.flat().find((tile) => tile !== ANY_TILE && !alphabet.includes(tile))
  if (letter) return { field, reason: 'unknownLetter', letter }
  if (places.length > BOARD_SIZE) return tooLong(field)
}

const tooLong = (field: keyof WordQuery): WordQueryFault => ({ field, reason: 'tooLong', limit: BOARD_SIZE })

export function readQuery(query: WordQuery, tileSet: TileSet): QueryTiles | { fault: WordQueryFault } {
  const overlong = (['letters', 'pattern'] as const).find((field) => (query[field] ?? '').length > MAX_CHARACTERS)
  if (overlong) return { fault: tooLong(overlong) }
  const letters = tilesIn(query.letters ?? '', tileSet)
  const pattern = placesIn(query.pattern ?? '', tileSet)
  const filled = pattern.filter((place) => place !== ANY_RUN)
  const fault = faultIn('letters', letters, tileSet) ?? faultIn('pattern', filled, tileSet)
  return fault ? { fault } : { letters, pattern }
}
