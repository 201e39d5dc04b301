import { BLANK_KEY, tileOfKey } from '../../core/game/tiles'
import { type TileSet } from '../../core/languages/tileSets'
import type { Tile } from '../../core/game/types'
import { shuffled, type Random } from './random'
import { Refusal, showWords } from './refusal'

/** `tileOfKey`, for a key that may be none of the set's. */
export function tileOf(tileSet: TileSet, key: string): Tile {
  if (key === BLANK_KEY || Object.hasOwn(tileSet.values, key)) return tileOfKey(key, tileSet)
  throw new Refusal(`Not a letter of this game: ${showWords([key])}`, 'unknownLetter', [key])
}

/** The key of every tile in the set, in the order they will be drawn. */
export function shuffledBag(tileSet: TileSet, random: Random): string[] {
  const keys = Object.entries(tileSet.counts).flatMap(([key, count]) => Array<string>(count).fill(key))
  return shuffled(keys, random)
}

/** Mixes exchanged tiles in behind their replacements, so a player cannot draw them again at once. */
export function bagWithReturned<Item>(bag: readonly Item[], returned: readonly Item[], random: Random): Item[] {
  return [...bag.slice(0, returned.length), ...shuffled([...bag.slice(returned.length), ...returned], random)]
}
