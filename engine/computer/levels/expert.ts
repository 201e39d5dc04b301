import type { TurnMove } from '../../../core/game/move'
import { RACK_SIZE } from '../../../core/game/tiles'
import type { Tile } from '../../../core/game/types'
import { OFFENSIVE, ORDINARY } from '../../words/graph'
import { byMerit, candidatesOf, moveOf, withOutlooks } from '../candidates'
import { canSolve, QUICK_ENDGAME, solveEndgame } from '../endgame/solver'
import { unseenTiles } from '../equity'
import type { LeaveWeights } from '../leaves'
import { indexRack } from '../rackIndex'
import { boardMoveOf, type SearchContext } from '../searchContext'
import { simulate, type Round } from '../simulation'
import { winChance } from '../winChance'
import { mindingTheEnd } from './mindingTheEnd'

/** How many of the moves of greatest equity have their outlook weighed. */
const CANDIDATES = 12

const ROUNDS: Round[] = [
  { moves: 10, deals: 8 },
  { moves: 5, deals: 16 },
  { moves: 2, deals: 24 },
]

/** The last moves before the bag empties are simulated unless the chance to win is within this of 0 or 1. */
const AS_GOOD_AS_OVER = 0.02

const ENDGAME_BUDGET = QUICK_ENDGAME / 2

export function byEquity(context: SearchContext, weights?: LeaveWeights): TurnMove {
  const [best] = candidatesOf(context, ORDINARY, 1, weights)
  return best ? moveOf(best, context) : { type: 'pass' }
}

function beforeTheEndgame(context: SearchContext, unseen: Tile[]): TurnMove {
  const candidates = withOutlooks(context, candidatesOf(context, ORDINARY, CANDIDATES)).sort(byMerit)
  const [best] = candidates
  if (!best) return { type: 'pass' }
  const bag = unseen.length - RACK_SIZE
  const chance = winChance(context.lead + best.merit, bag)
  if (bag > RACK_SIZE || Math.min(chance, 1 - chance) < AS_GOOD_AS_OVER) return moveOf(best, context)
  return moveOf(simulate(context, unseen, candidates, { rounds: ROUNDS })[0]!.candidate, context)
}

function inTheEndgame(context: SearchContext, otherRack: Tile[]): TurnMove {
  const { grid, rackIndex, lexicon, rules, scorelessTurns } = context
  // The other player may use the words that the computer will not.
  const other = { rackIndex: indexRack(otherRack, lexicon.tileSet), least: OFFENSIVE } as const
  const position = {
    grid,
    graph: lexicon.graph,
    mover: { rackIndex, least: ORDINARY },
    other,
    rules,
    scorelessTurns,
  } as const
  const { play } = solveEndgame(position, { budget: ENDGAME_BUDGET, count: 1 }).moves[0]!
  return play ? boardMoveOf(play, context) : { type: 'pass' }
}

export function expert(context: SearchContext): TurnMove {
  const unseen = unseenTiles(context)
  // The count of the tiles is off in a game that is not played with the whole set.
  const addsUp = unseen.length > 0 && context.isBagEmpty === unseen.length <= RACK_SIZE
  const looksAhead = context.players === 2 && addsUp
  if (looksAhead && context.isBagEmpty && canSolve([...context.rack, ...unseen])) return inTheEndgame(context, unseen)
  const chosen = looksAhead && !context.isBagEmpty ? beforeTheEndgame(context, unseen) : byEquity(context)
  return mindingTheEnd(chosen, context)
}
