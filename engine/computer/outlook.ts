// What equity leaves out of a move in a game of two: the board that it hands over, the tiles left to draw, and how near
// the end is. Its value is a sum of learned weights, each times a number that describes the game after the move.
import { keyOf, RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { tileOf } from '../rules/bag'
import { sum } from '../../core/game/scoring'
import { countBits } from '../words/graph'
import { unseenTiles } from './equity'
import type { Grid } from './grid'
import { tilesIn, type Slots } from './rackIndex'
import { leaveWeightsOf, leaveValue } from './leaves'
import { BINGO, openingsOf } from './openings'
import WEIGHTS from './outlookWeights.json' with { type: 'json' }
import type { SearchContext } from './searchContext'

/** Who will be first to go out depends on the exact number of tiles left to draw, up to about this many. */
const LAST_TILES = 14

export interface Outlook {
  /** What both players share: the board, and the count of the bag. */
  shared: number[]
  /** What belongs to the tiles kept. */
  own: number[]
}

/** Describes the game after a move or an exchange that leaves `grid`, having `laid` so many tiles. The bag must not be empty before it. */
export function outlookAfter(context: SearchContext): (grid: Grid, laid: number, kept: Slots) => Outlook {
  const { rackIndex, lexicon } = context
  const { tileSet } = lexicon
  const unseen = unseenTiles(context)
  const shareOf = (isCounted: (tile: Tile) => boolean): number => unseen.filter(isCounted).length / unseen.length
  const shares = tileSet.alphabet.map((letter) => shareOf((tile) => keyOf(tile) === letter))
  const valueOfLeave = (tiles: Tile[]): number => leaveValue(tiles, tileSet, leaveWeightsOf(tileSet))
  const bag = unseen.length - RACK_SIZE
  const wholeSet = Object.entries(tileSet.counts)
  const setSize = sum(Object.values(tileSet.counts))
  /** How much likelier each tile is to be drawn now than from a full bag. */
  const surpluses = wholeSet.map(([key, count]) => ({
    tile: tileOf(tileSet, key),
    surplus: shareOf((tile) => keyOf(tile) === key) - count / setSize,
  }))

  return (grid, laid, kept) => {
    const leave = tilesIn(rackIndex, kept)
    // A pass keeps more tiles than any leave has.
    const value = valueOfLeave(leave.slice(0, RACK_SIZE - 1))
    const left = bag - laid
    const drawn = Math.min(bag, countBits(rackIndex.all ^ kept))
    const openings = openingsOf(grid, lexicon, shares)
    const counts = Array.from({ length: RACK_SIZE + LAST_TILES }, (_, index) => Number(left === LAST_TILES - index))
    const some = leave.slice(0, RACK_SIZE - 2)
    const luck = sum(surpluses.map(({ tile, surplus }) => surplus * valueOfLeave([...some, tile])))
    const late = [left <= 0, left > 0 && left <= RACK_SIZE].flatMap((isSo) =>
      isSo ? [value, rackIndex.points[kept]!] : [0, 0],
    )
    return {
      shared: [1, ...openings, ...counts],
      own: [...late, drawn * luck, value, value ** 2 / 100, value * openings[BINGO]!],
    }
  }
}

export function outlookValue({ shared, own }: Outlook): number {
  const weigh = (amounts: number[], weights: number[]): number =>
    sum(amounts.map((amount, at) => amount * weights[at]!))
  return weigh(shared, WEIGHTS.shared) + weigh(own, WEIGHTS.own)
}
