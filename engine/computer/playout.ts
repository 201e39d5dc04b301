// With only a few tiles in the bag, a move is best judged by guessing where the unseen tiles are and playing to the end.
import { RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { shuffled } from '../rules/random'
import { pointsOf, sum } from '../../core/game/scoring'
import { ORDINARY } from '../words/graph'
import { endgameLeaveValue } from './equity'
import { withPlay } from './grid'
import { bySlots, indexRack, tilesIn, type RackIndex } from './rackIndex'
import { learnedWeights, leaveValue } from './leaves'
import type { EncodedPlay } from './search'
import type { Rated } from './shortlist'
import { bestPlay, type SearchContext } from './searchContext'

/** Each round tries the best few moves so far on some more guesses, so the work goes where the choice is close. */
const ROUNDS = [
  { moves: 8, guesses: 8 },
  { moves: 4, guesses: 12 },
  { moves: 2, guesses: 20 },
]

/** A move's merit before any game is played out counts as this many guesses. */
const WEIGHT_OF_MERIT = 6

/** A win by much more than this is hardly better than a win by this. */
const SAFE_MARGIN = 50

const pointsIn = (tiles: readonly Tile[]): number => sum(tiles.map(pointsOf))

/** What the mover gains on the other player if, after `first`, each always takes the move of greatest equity. */
function playOut(context: SearchContext, first: EncodedPlay, guess: readonly Tile[]): number {
  const { lexicon } = context
  const { tileSet } = lexicon
  const bag = guess.slice(RACK_SIZE)
  let { grid, rackIndex } = context
  let waiting = guess.slice(0, RACK_SIZE)

  function greedyPlay(rackIndex: RackIndex): EncodedPlay | undefined {
    const othersPoints = pointsIn(waiting)
    const valueOfLeave = bag.length
      ? bySlots(rackIndex, (leave) => leaveValue(leave, tileSet, learnedWeights(tileSet)))
      : (kept: number) => endgameLeaveValue(kept, rackIndex.points[kept]!, othersPoints)
    return bestPlay({ grid, rackIndex, lexicon }, ORDINARY, ({ score, kept }) => score + valueOfLeave(kept))?.play
  }

  let gain = 0
  for (let play: EncodedPlay | undefined = first, sign = 1, passes = 0; ; sign = -sign, play = greedyPlay(rackIndex)) {
    const rack = play ? [...tilesIn(rackIndex, play.kept), ...bag.splice(0, play.count)] : [...rackIndex.tiles]
    gain += sign * (play?.score ?? 0)
    passes = play ? 0 : passes + 1
    if (rack.length === 0) return gain + sign * 2 * pointsIn(waiting)
    if (passes === 2) return gain + sign * (pointsIn(waiting) - pointsIn(rack))
    if (play) grid = withPlay(grid, play, rackIndex)
    rackIndex = indexRack(waiting, tileSet)
    waiting = rack
  }
}

/** Of some moves, the best first, the one that most often wins when the game is played out. */
export function bestByPlayout(context: SearchContext, plays: readonly Rated[], unseen: readonly Tile[]): EncodedPlay {
  const valueOf = (gain: number): number => SAFE_MARGIN * Math.tanh((context.lead + gain) / SAFE_MARGIN)
  // Half, as the value of a point is on average about half of what it is in a level game.
  let trials = plays.map(({ play, merit }) => ({ play, total: (WEIGHT_OF_MERIT * merit) / 2 }))
  for (const { moves, guesses } of ROUNDS) {
    trials = trials.slice(0, moves)
    for (let count = 0; count < guesses; count++) {
      const guess = shuffled(unseen, context.random)
      for (const trial of trials) trial.total += valueOf(playOut(context, trial.play, guess))
    }
    trials.sort((a, b) => b.total - a.total)
  }
  return trials[0]!.play
}
