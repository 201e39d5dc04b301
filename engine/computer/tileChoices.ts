import { RACK_SIZE } from '../../core/game/tiles'
import { countBits, lowestBit } from '../words/graph'
import { LETTER_KEYS } from './anagrams'
import type { LeaveTable, RackIndex, Slots } from './rackIndex'

/** Three triple-word squares. */
const GREATEST_WORD_FACTOR = 27
const CHOICES = 1 << RACK_SIZE

/** The different choices of tiles that a rack can lay, and the most that they can be worth. */
export class TileChoices {
  /** Those of each size start at `size * CHOICES`. Of two equal tiles the first is laid, as it is in a listing. */
  readonly #choices = new Int32Array((RACK_SIZE + 1) * CHOICES)
  readonly #counts = new Int32Array(RACK_SIZE + 1)
  /** By `Slots`: the anagram key of their letters, their highest value, and the equal tiles that come before them. */
  readonly keys = new Int32Array(CHOICES)
  readonly highest = new Int32Array(CHOICES)
  readonly #earlierTwins = new Int32Array(CHOICES)
  readonly #worths = new Float64Array((GREATEST_WORD_FACTOR + 1) * (RACK_SIZE + 1))
  rackIndex!: RackIndex
  leaves!: LeaveTable

  read(rackIndex: RackIndex, leaves: LeaveTable): void {
    const { all, blanks, holding, kinds, points } = (this.rackIndex = rackIndex)
    this.leaves = leaves
    this.#counts.fill(0)
    this.#worths.fill(NaN)
    for (let tiles = 1; tiles <= all; tiles++) {
      const tile = tiles & -tiles
      const others = tiles ^ tile
      const kind = kinds[lowestBit(tile)]!
      this.keys[tiles] = this.keys[others]! + (tile & blanks ? 0 : LETTER_KEYS[kind]!)
      this.highest[tiles] = Math.max(this.highest[others]!, points[tile]!)
      this.#earlierTwins[tiles] = this.#earlierTwins[others]! | ((tile & blanks ? blanks : holding[kind]!) & (tile - 1))
      if (this.#earlierTwins[tiles]! & ~tiles) continue
      const size = countBits(tiles)
      this.#choices[size * CHOICES + this.#counts[size]!++] = tiles
    }
  }

  countOf(size: number): number {
    return this.#counts[size]!
  }

  at(size: number, index: number): Slots {
    return this.#choices[size * CHOICES + index]!
  }

  /** The value of `tiles` in a word that is multiplied by `factor`, and of the leave. */
  worth(tiles: Slots, factor: number): number {
    return factor * this.rackIndex.points[tiles]! + this.leaves[this.rackIndex.all ^ tiles]!
  }

  greatestWorth(size: number, factor: number): number {
    const at = factor * (RACK_SIZE + 1) + size
    if (!Number.isNaN(this.#worths[at])) return this.#worths[at]!
    let most = -Infinity
    for (let index = 0; index < this.countOf(size); index++)
      most = Math.max(most, this.worth(this.at(size, index), factor))
    return (this.#worths[at] = most)
  }

  /** The tiles that can be one of `letters`. */
  bearing(letters: number): Slots {
    let tiles = 0
    for (let tile = 1; tile <= this.rackIndex.all; tile <<= 1)
      if (this.rackIndex.letters[tile]! & letters) tiles |= tile
    return tiles
  }
}
