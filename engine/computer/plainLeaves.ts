// Rules of thumb for the tiles to keep, from nothing but a set's counts and values. They serve a set with no learned weights.
import { sum } from '../../core/game/scoring'
import { BLANK_KEY } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'

/** These four are in the points of an average tile. */
const BLANK_WORTH = 12
const WORTH_OF_COMMONNESS = 1.3
const DUPLICATE_COST = 2.5
const IMBALANCE_COST = 2.5
/** How much of a tile's value above the average is still to be had after it is kept. */
const SHARE_OF_VALUE = 0.25
/** A leave may be this many vowels from its fair share at no cost. */
const FREE_IMBALANCE = 0.5

/** All in points. */
export interface PlainLeaves {
  /** By a tile's key. A set has most of the letters that fit most words, so a common tile is a good one to keep. */
  tiles: Record<string, number>
  /** For each pair of equal letters. */
  duplicate: number
  /** For so many letters, of which so many are vowels. */
  shape(letters: number, vowels: number): number
}

export function plainLeavesOf({ alphabet, counts, values, vowels }: TileSet): PlainLeaves {
  const countOf = (letter: string): number => Math.max(1, counts[letter]!)
  const meanOf = (amountOf: (letter: string) => number): number =>
    sum(alphabet.map((letter) => countOf(letter) * amountOf(letter))) / sum(alphabet.map(countOf))
  const meanValue = meanOf((letter) => values[letter]!)
  const meanCount = meanOf(countOf)
  const vowelShare = meanOf((letter) => Number(vowels.includes(letter)))
  const worthOf = (letter: string): number =>
    WORTH_OF_COMMONNESS * meanValue * Math.log(countOf(letter) / meanCount) +
    SHARE_OF_VALUE * (values[letter]! - meanValue)
  return {
    tiles: {
      ...Object.fromEntries(alphabet.map((letter) => [letter, worthOf(letter)])),
      [BLANK_KEY]: BLANK_WORTH * meanValue,
    },
    duplicate: -DUPLICATE_COST * meanValue,
    shape: (letters, vowelCount) =>
      -IMBALANCE_COST * meanValue * Math.max(0, Math.abs(vowelCount - vowelShare * letters) - FREE_IMBALANCE),
  }
}
