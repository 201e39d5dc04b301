import { keyOf } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'
import type { Tile } from '../../core/game/types'
import { pointsOf } from '../../core/game/scoring'
import { countBits, lowestBit } from '../words/graph'

/** Some of a rack's tiles: a bit for each place on it. */
export type Slots = number

/** By the `Slots` that stay on the rack, what they add to a move's score to make its equity. */
export type LeaveValues = Float64Array

/** A rack as the search reads it. */
export interface RackIndex {
  tiles: readonly Tile[]
  /** Each tile's letter as a code. A blank's is the one after the alphabet's last. */
  kinds: number[]
  all: Slots
  blanks: Slots
  /** By a letter's code, the tiles that bear it. */
  holding: Int32Array
  /** By `Slots`, a bit for each letter that those tiles can put down. */
  letters: Int32Array
  /** By `Slots`, what those tiles' values add up to. */
  points: Int32Array
}

export function indexRack(tiles: readonly Tile[], { alphabet }: TileSet): RackIndex {
  const all = (1 << tiles.length) - 1
  const rackIndex = {
    tiles,
    kinds: tiles.map((tile) => (tile.type === 'blank' ? alphabet.length : alphabet.indexOf(tile.letter))),
    all,
    blanks: 0,
    holding: new Int32Array(alphabet.length),
    letters: new Int32Array(all + 1),
    points: new Int32Array(all + 1),
  }
  const lettersOfTile = tiles.map((tile, slot) => {
    if (tile.type === 'blank') {
      rackIndex.blanks |= 1 << slot
      return (1 << alphabet.length) - 1
    }
    const code = rackIndex.kinds[slot]!
    if (code < 0) return 0
    rackIndex.holding[code]! |= 1 << slot
    return 1 << code
  })
  for (let slots = 1; slots <= all; slots++) {
    const slot = lowestBit(slots)
    const others = slots & (slots - 1)
    rackIndex.letters[slots] = rackIndex.letters[others]! | lettersOfTile[slot]!
    rackIndex.points[slots] = rackIndex.points[others]! + pointsOf(tiles[slot]!)
  }
  return rackIndex
}

export function vowelsIn({ kinds }: RackIndex, { alphabet, vowels }: TileSet): Slots {
  return kinds.reduce((slots, kind, slot) => (vowels.includes(alphabet[kind] ?? '') ? slots | (1 << slot) : slots), 0)
}

export function tilesIn({ tiles }: RackIndex, slots: Slots): Tile[] {
  return tiles.filter((_, slot) => slots & (1 << slot))
}

/** What each different exchange of up to `most` tiles keeps. Of two equal tiles the first goes, as it does in a move. */
export function exchangesOf({ all, blanks, holding }: RackIndex, most: number): Slots[] {
  const twins = [blanks, ...holding].filter((slots) => slots & (slots - 1))
  const keepsLast = (kept: Slots, equal: Slots): boolean =>
    !(kept & equal) || (equal & ~kept) < (kept & equal & -(kept & equal))
  return [...Array(all).keys()].filter(
    (kept) => countBits(all ^ kept) <= most && twins.every((equal) => keepsLast(kept, equal)),
  )
}

/** What each of those exchanges keeps, and then the pass. */
export function leavesOffBoard(rackIndex: RackIndex, most: number): Slots[] {
  return [...exchangesOf(rackIndex, most), rackIndex.all]
}

/** What stays on the rack without some tiles, or `null` if it does not hold them. */
export function keptWithout(rackIndex: RackIndex, tiles: readonly Tile[]): Slots | null {
  let kept = rackIndex.all
  for (const tile of tiles) {
    const slot = rackIndex.tiles.findIndex((held, slot) => kept & (1 << slot) && keyOf(held) === keyOf(tile))
    if (slot < 0) return null
    kept ^= 1 << slot
  }
  return kept
}
