import { blank, BLANK_KEY } from '../../core/game/tiles'
import { type TileSet } from '../../core/languages/tileSets'
import type { Tile } from '../../core/game/types'
import { shuffled, type Random } from './random'
import { Refusal, showWords } from './refusal'

function letterValue(tileSet: TileSet, letter: string): number {
  if (!Object.hasOwn(tileSet.values, letter))
    throw new Refusal(`Not a letter of this game: ${showWords([letter])}`, 'unknownLetter', [letter])
  return tileSet.values[letter]!
}

/** The set's tile for a letter, or a blank for `BLANK_KEY`. */
export function tileOf(tileSet: TileSet, key: string): Tile {
  return key === BLANK_KEY ? blank() : { type: 'letter', letter: key, value: letterValue(tileSet, key) }
}

/** The key of every tile in the set, in the order they will be drawn. */
export function shuffledBag(tileSet: TileSet, random: Random): string[] {
  const keys = Object.entries(tileSet.counts).flatMap(([key, count]) => Array<string>(count).fill(key))
  return shuffled(keys, random)
}

/** Mixes exchanged tiles in behind their replacements, so a player redraws one only when the bag is short. */
export function bagWithReturned<Item>(bag: readonly Item[], returned: readonly Item[], random: Random): Item[] {
  return [...bag.slice(0, returned.length), ...shuffled([...bag.slice(returned.length), ...returned], random)]
}
