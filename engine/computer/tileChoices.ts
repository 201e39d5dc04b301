import { RACK_SIZE } from '../../core/game/tiles'
import { countBits, lowestBit } from '../words/graph'
import { LETTER_KEYS } from './anagrams'
import type { LeaveValues, RackIndex, Slots } from './rackIndex'

const SIZES = RACK_SIZE + 1
/** All that a word can be multiplied by, as each of its new tiles may lie on a double or a triple word. */
const WORD_FACTORS = Array.from({ length: SIZES }, (_, triples) =>
  Array.from({ length: SIZES - triples }, (_, doubles) => 3 ** triples * 2 ** doubles),
).flat()
const FACTORS = WORD_FACTORS.length
const PLACE_OF_FACTOR = Uint8Array.from({ length: 3 ** RACK_SIZE + 1 }, (_, factor) => WORD_FACTORS.indexOf(factor))
const CHOICES = 1 << RACK_SIZE

/** The different choices of tiles that a rack can lay, and the most that they can be worth. */
export class TileChoices {
  /** Those of each size start at `size * CHOICES`. Of two equal tiles the first is laid, as it is in a listing. */
  readonly #choices = new Int32Array(SIZES * CHOICES)
  readonly #counts = new Int32Array(SIZES)
  /** By `Slots`: the anagram key of their letters, their highest value, and the equal tiles that come before them. */
  readonly keys = new Int32Array(CHOICES)
  readonly highest = new Int32Array(CHOICES)
  readonly #earlierTwins = new Int32Array(CHOICES)
  /** Choices, and beside each its worth: its tiles' share of the main word's score, and the leave. */
  readonly ranked = new Int32Array(FACTORS * CHOICES)
  readonly worths = new Float64Array(FACTORS * CHOICES)
  /** By factor and size, or 0 until it is asked for. So the first place in `ranked` stays unused. */
  readonly #rankings = new Int32Array(FACTORS * SIZES)
  #rankedCount = 1
  rackIndex!: RackIndex
  #leaves!: LeaveValues

  read(rackIndex: RackIndex, leaves: LeaveValues): void {
    const { all, blanks, holding, kinds, points } = (this.rackIndex = rackIndex)
    this.#leaves = leaves
    this.#counts.fill(0)
    this.#rankings.fill(0)
    this.#rankedCount = 1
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

  /** Where the choices of a size start in `ranked`, the best first, for a word that is multiplied by `factor`. */
  rankingOf(size: number, factor: number): number {
    return (this.#rankings[PLACE_OF_FACTOR[factor]! * SIZES + size] ||= this.#rank(size, factor))
  }

  #rank(size: number, factor: number): number {
    const { ranked, worths } = this
    const first = this.#rankedCount
    for (let index = 0; index < this.countOf(size); index++) {
      const tiles = this.#choices[size * CHOICES + index]!
      const worth = factor * this.rackIndex.points[tiles]! + this.#leaves[this.rackIndex.all ^ tiles]!
      let at = this.#rankedCount++
      for (; at > first && worths[at - 1]! < worth; at--) {
        ranked[at] = ranked[at - 1]!
        worths[at] = worths[at - 1]!
      }
      ranked[at] = tiles
      worths[at] = worth
    }
    return first
  }

  /** The tiles that can be one of `letters`. */
  bearing(letters: number): Slots {
    const { all, blanks, holding, letters: lettersOf } = this.rackIndex
    let tiles = letters && blanks
    for (let own = letters & lettersOf[all ^ blanks]!; own; own &= own - 1) tiles |= holding[lowestBit(own)]!
    return tiles
  }
}
