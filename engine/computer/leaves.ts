// The value of a leave, the tiles kept after a move, is a sum of weights: one for each tile, one for each pair
// of tiles, and one for its shape, which is how many vowels and consonants it has.
import { BLANK_KEY, RACK_SIZE } from '../../core/game/tiles'
import { LANGUAGES, TILE_SETS } from '../../core/languages/languages'
import { isSameTileSet } from '../../core/languages/tileSetSchema'
import type { TileSet } from '../../core/languages/tileSets'
import type { Tile } from '../../core/game/types'
import { countBits, lowestBit } from '../words/graph'
import { plainLeavesOf } from './plainLeaves'
import { vowelsIn, type LeaveValues, type RackIndex } from './rackIndex'
import LEARNED from './leaveWeights.json' with { type: 'json' }

/** In tenths of a point: the tiles in the alphabet's order with the blank last, then the pairs, then the shapes. */
export type LeaveWeights = readonly number[]

const triangle = (side: number): number => (side * (side + 1)) / 2

const pairFeature = (kinds: number, one: number, other: number): number =>
  kinds + triangle(Math.max(one, other)) + Math.min(one, other)
const shapeFeature = (kinds: number, letters: number, vowels: number): number =>
  kinds + triangle(kinds) + triangle(letters) + vowels

export function countWeights({ alphabet }: TileSet): number {
  const kinds = alphabet.length + 1
  return kinds + triangle(kinds) + triangle(RACK_SIZE)
}

/** Which weights make up the value of a leave of up to six tiles. An empty leave has none. */
export function featuresOf(leave: readonly Tile[], { alphabet, vowels }: TileSet): number[] {
  const kinds = alphabet.length + 1
  const features: number[] = []
  const seen: number[] = []
  let letters = 0
  let vowelCount = 0
  for (const tile of leave) {
    const kind = tile.type === 'blank' ? alphabet.length : alphabet.indexOf(tile.letter)
    features.push(kind)
    for (const other of seen) features.push(pairFeature(kinds, kind, other))
    seen.push(kind)
    if (tile.type === 'blank') continue
    letters++
    if (vowels.includes(tile.letter)) vowelCount++
  }
  if (letters > 0) features.push(shapeFeature(kinds, letters, vowelCount))
  return features
}

/** Those learned with this very set, if any were. */
export function learnedWeights(tileSet: TileSet): LeaveWeights | undefined {
  const language = LANGUAGES.find((code) => isSameTileSet(TILE_SETS[code], tileSet))
  return LEARNED[language as keyof typeof LEARNED]
}

export function plainWeights(tileSet: TileSet): LeaveWeights {
  const { tiles, duplicate, shape } = plainLeavesOf(tileSet)
  const keys = [...tileSet.alphabet, BLANK_KEY]
  const points = Array<number>(countWeights(tileSet)).fill(0)
  keys.forEach((key, kind) => {
    points[kind] = tiles[key]!
    points[pairFeature(keys.length, kind, kind)] = duplicate
  })
  for (let letters = 1; letters < RACK_SIZE; letters++) {
    for (let vowels = 0; vowels <= letters; vowels++) {
      points[shapeFeature(keys.length, letters, vowels)] = shape(letters, vowels)
    }
  }
  return points.map((value) => Math.round(10 * value) + 0)
}

const weightsBySet = new WeakMap<TileSet, LeaveWeights>()

export function leaveWeightsOf(tileSet: TileSet): LeaveWeights {
  if (!weightsBySet.has(tileSet)) weightsBySet.set(tileSet, learnedWeights(tileSet) ?? plainWeights(tileSet))
  return weightsBySet.get(tileSet)!
}

/** How many more points the later turns bring with this leave than with seven fresh tiles. */
export function leaveValue(leave: readonly Tile[], tileSet: TileSet, weights: LeaveWeights): number {
  return featuresOf(leave, tileSet).reduce((total, feature) => total + weights[feature]!, 0) / 10
}

/** `leaveValue` of every choice of a rack's tiles, each worked out from smaller ones. */
export function fillLeaveValues(
  leaves: LeaveValues,
  rackIndex: RackIndex,
  tileSet: TileSet,
  weights: LeaveWeights,
): LeaveValues {
  const { all, blanks, kinds: kindOf } = rackIndex
  const kinds = tileSet.alphabet.length + 1
  leaves[0] = 0
  for (let kept = 1; kept < all; kept++) {
    const first = kept & -kept
    const others = kept ^ first
    const second = others & -others
    const kind = kindOf[lowestBit(first)]!
    // The leaves that lack one of the first two tiles have every weight but that pair's, and the rest's twice.
    leaves[kept] = others
      ? leaves[others]! +
        leaves[kept ^ second]! -
        leaves[others ^ second]! +
        weights[pairFeature(kinds, kind, kindOf[lowestBit(second)]!)]!
      : weights[kind]!
  }
  const vowels = vowelsIn(rackIndex, tileSet)
  for (let kept = 1; kept < all; kept++) {
    const letters = countBits(kept & ~blanks)
    const shape = letters && weights[shapeFeature(kinds, letters, countBits(kept & vowels))]!
    leaves[kept] = (leaves[kept]! + shape) / 10
  }
  // A pass keeps more tiles than any leave has. It is rated as the worst exchange of one tile, and never above 0.
  leaves[all] = kindOf.reduce((worst, _, slot) => Math.min(worst, leaves[all ^ (1 << slot)]!), 0)
  return leaves
}
