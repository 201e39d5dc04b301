// With two players and an empty bag, each knows the other's tiles, so the game can be played out in the head.
import type { Tile } from '../../layers/wordify/core/types'
import { OFFENSIVE, ORDINARY, type Mark } from '../words/graph'
import { worthAtTheEnd } from './equity'
import { EMPTY } from './grid'
import { handOf, type Hand, type Slots } from './hand'
import { forEachPlay, type Play } from './search'
import { Shortlist } from './shortlist'
import type { Thinking } from './thinking'

/** How many positions have their moves found, at most, for one choice. A count gives the same move on every machine. */
export const POSITION_BUDGET = 500

/** How many of the likeliest moves are tried now, in reply, and in reply to that. After those, only the likeliest. */
const WIDTHS = [200, 4, 2]

interface Side {
  hand: Hand
  tiles: Slots
  least: Mark
}

interface Plan {
  /** `null` to pass. */
  play: Play | null
  /** What the mover gains on the other player from here to the end. */
  gain: number
}

/** Alpha-beta search to the end of the game. When the budget runs out, the best move fully searched stands. */
export function planEndgame(
  { grid, hand, lexicon }: Thinking,
  theirRack: Tile[],
  budget = POSITION_BUDGET,
): Plan & { positions: number } {
  let positions = 0

  function lay({ squares, codes, slots }: Play, { points }: Hand, isLaid: boolean): void {
    squares.forEach((square, index) => {
      grid.across[square] = grid.down[square] = isLaid ? codes[index]! : EMPTY
      grid.points[square] = isLaid ? points[slots[index]!]! : 0
    })
  }

  function likeliest(mover: Side, other: Side, width: number): Play[] {
    positions++
    const list = new Shortlist(width)
    const { points } = mover.hand
    const othersPoints = other.hand.points[other.tiles]!
    const add = (play: Play): void =>
      list.add(play, play.score + worthAtTheEnd(play.kept, points[play.kept]!, othersPoints))
    forEachPlay(grid, mover.hand, lexicon.graph, mover.least, add, mover.tiles)
    return list.best().map(({ play }) => play)
  }

  /** `null` if the budget ran out before any move was searched to the end. */
  function search(
    mover: Side,
    other: Side,
    ply: number,
    floor: number,
    ceiling: number,
    afterPass: boolean,
  ): Plan | null {
    if (positions >= budget) return null
    const plays = likeliest(mover, other, WIDTHS[ply] ?? 1)
    const othersPoints = other.hand.points[other.tiles]!
    if (plays.length === 0) {
      if (afterPass) return { play: null, gain: othersPoints - mover.hand.points[mover.tiles]! }
      const reply = search(other, mover, ply + 1, -ceiling, -floor, true)
      return reply && { play: null, gain: -reply.gain }
    }

    let best: Plan = { play: plays[0]!, gain: -Infinity }
    for (const play of plays) {
      let gain = play.score + 2 * othersPoints
      if (play.kept) {
        lay(play, mover.hand, true)
        const least = Math.max(floor, best.gain)
        const reply = search(
          other,
          { ...mover, tiles: play.kept },
          ply + 1,
          play.score - ceiling,
          play.score - least,
          false,
        )
        lay(play, mover.hand, false)
        if (!reply) return ply === 0 ? best : null
        gain = play.score - reply.gain
      }
      if (gain > best.gain) best = { play, gain }
      if (gain >= ceiling) break
    }
    return best
  }

  const theirHand = handOf(theirRack, lexicon.tileSet)
  // The other player may use the words that the computer will not.
  const they: Side = { hand: theirHand, tiles: theirHand.all, least: OFFENSIVE }
  const plan = search({ hand, tiles: hand.all, least: ORDINARY }, they, 0, -Infinity, Infinity, false)
  return { play: null, gain: -Infinity, ...plan, positions }
}
