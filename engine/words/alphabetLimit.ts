import { badInput } from '../../core/game/schema'
import type { TileSet } from '../../core/languages/tileSets'

/** The search holds a set of letters in the bits of one small integer. */
export const MAX_ALPHABET = 30

/** Throws for a set that the engine cannot play with. */
export function checkPlayable(tileSet: TileSet): TileSet {
  const count = tileSet.alphabet.length
  if (count <= MAX_ALPHABET) return tileSet
  throw badInput('tileSet', `has ${count} letters, and the engine plays with at most ${MAX_ALPHABET}`)
}
