// The value of a leave, the tiles kept after a move, is a sum of learned weights: one for each tile, one for each pair
// of tiles, and one for its shape, which is how many vowels and consonants it has.
import { RACK_SIZE } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'
import type { Tile } from '../../core/game/types'
import LEARNED from './leaveWeights.json' with { type: 'json' }

/** In tenths of a point: the tiles in the alphabet's order with the blank last, then the pairs, then the shapes. */
export type LeaveWeights = readonly number[]

const triangle = (side: number): number => (side * (side + 1)) / 2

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
    for (const other of seen) features.push(kinds + triangle(Math.max(kind, other)) + Math.min(kind, other))
    seen.push(kind)
    if (tile.type === 'blank') continue
    letters++
    if (vowels.includes(tile.letter)) vowelCount++
  }
  if (letters > 0) features.push(kinds + triangle(kinds) + triangle(letters) + vowelCount)
  return features
}

export function learnedWeights({ language }: TileSet): LeaveWeights {
  return LEARNED[language as keyof typeof LEARNED]
}

/** How many more points the later turns bring with this leave than with seven fresh tiles. */
export function leaveValue(leave: readonly Tile[], tileSet: TileSet, weights: LeaveWeights): number {
  return featuresOf(leave, tileSet).reduce((total, feature) => total + weights[feature]!, 0) / 10
}
