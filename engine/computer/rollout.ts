// One guess at how a game of two goes on after a move: with the unseen tiles dealt, each takes the play of greatest equity.
import { turnsToEnd } from '../../core/game/ending'
import { pointsOf, sum } from '../../core/game/scoring'
import { RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { OFFENSIVE } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { bestByEquity } from './bestPlays'
import type { CandidateMove } from './candidates'
import { chanceInEndgame } from './endgame/doubt'
import { solveEndgame } from './endgame/solver'
import { fillEndgameLeaveValues } from './equity'
import { withPlay, type Grid } from './grid'
import { bringsEndNearer, turnsLeftIn } from './lastTurn'
import { fillLeaveValues, leaveWeightsOf } from './leaves'
import { indexRack, tilesIn, type RackIndex } from './rackIndex'
import type { SearchContext } from './searchContext'
import { chanceOfMargin, winChance, type Outcome } from './winChance'

/** The other's rack, and then the bag in the order that it is drawn. */
export type Deal = readonly Tile[]

/** All that a rollout reads of a position, but for the words. */
type Start = Pick<SearchContext, 'grid' | 'rackIndex' | 'rules' | 'players' | 'scorelessTurns' | 'lead'>

type RolloutContext = Start & Pick<SearchContext, 'lexicon'>

/** Each of some moves on each of some deals. It is plain data, so any thread can do it, or any part of it. */
export interface Rollouts {
  start: Start
  candidates: CandidateMove[]
  deals: Deal[]
}

/** By deal, and then by move. */
export type RolloutOutcomes = Outcome[][]

/** Work that yields the rollouts that it needs, and is resumed with their outcomes. */
export type RolloutSteps<Result> = Generator<Rollouts, Result, RolloutOutcomes>

/** With more in the bag than two moves can draw, a rollout stops after the reply and the mover's next move. */
const PLAYED_OUT_FROM = 2 * RACK_SIZE

/** About how far the end of a game played by equity is from the end with best play, in points. */
const GREEDY_UNCERTAINTY = 10

const leaves = new Float64Array(1 << RACK_SIZE)

const pointsIn = (tiles: readonly Tile[]): number => sum(tiles.map(pointsOf))

/** An imagined game, seen from the side of the player to move. */
class Rollout {
  grid: Grid
  rackIndex: RackIndex
  waiting: Tile[]
  readonly bag: Tile[]
  /** 1 on the turns of the player who moved first, and -1 on the other's. */
  sign = 1
  gain = 0
  scorelessTurns: number

  constructor(
    readonly context: RolloutContext,
    deal: Deal,
  ) {
    this.scorelessTurns = turnsToEnd(context.rules, 2) - turnsLeftIn(context)
    this.grid = context.grid
    this.rackIndex = context.rackIndex
    this.waiting = deal.slice(0, RACK_SIZE)
    this.bag = deal.slice(RACK_SIZE)
  }

  get turnsLeft(): number {
    return turnsToEnd(this.context.rules, 2) - this.scorelessTurns
  }

  get isOver(): boolean {
    return this.waiting.length === 0 || this.turnsLeft === 0
  }

  /** The play of greatest equity, or else the pass, which it also takes if that wins the game at once. */
  choose(): CandidateMove {
    const { grid, rackIndex } = this
    const { lexicon, lead } = this.context
    const pass = { play: null, kept: rackIndex.all, merit: 0 }
    if (this.turnsLeft === 1 && this.sign * (lead + this.finalGain()) > 0) return pass
    const { tileSet } = lexicon
    if (this.bag.length) fillLeaveValues(leaves, rackIndex, tileSet, leaveWeightsOf(tileSet))
    else fillEndgameLeaveValues(leaves, rackIndex, pointsIn(this.waiting))
    const best = bestByEquity({ grid, rackIndex, lexicon }, OFFENSIVE, leaves)
    return best ? { ...best, kept: best.play.kept } : pass
  }

  make({ play, kept }: CandidateMove): void {
    const { rackIndex, bag } = this
    const spent = tilesIn(rackIndex, rackIndex.all ^ kept)
    if (play) this.grid = withPlay(this.grid, play, rackIndex)
    else bag.push(...spent)
    this.gain += this.sign * (play?.score ?? 0)
    this.scorelessTurns = bringsEndNearer({ play, kept }, rackIndex, this.context.rules) ? this.scorelessTurns + 1 : 0
    this.rackIndex = indexRack(this.waiting, this.context.lexicon.tileSet)
    this.waiting = [...tilesIn(rackIndex, kept), ...bag.splice(0, spent.length)]
    this.sign = -this.sign
  }

  /** If it ends here: the gain with the rack penalties. */
  finalGain(): number {
    const own = pointsIn(this.rackIndex.tiles)
    return this.gain + this.sign * (this.waiting.length ? pointsIn(this.waiting) - own : -2 * own)
  }
}

function ended(game: Rollout, uncertainty = 0): Outcome {
  const gain = game.finalGain()
  return { gain, winChance: chanceOfMargin(game.context.lead + gain, uncertainty) }
}

function twoMovesOn(game: Rollout): Outcome {
  const reply = game.choose()
  const gainBefore = game.gain
  game.make(reply)
  if (game.isOver) return ended(game)
  const gain = gainBefore - reply.merit + game.choose().merit
  return { gain, winChance: winChance(game.context.lead + gain, game.bag.length) }
}

function toTheEnd(game: Rollout): Outcome {
  while (!game.isOver) game.make(game.choose())
  return ended(game, GREEDY_UNCERTAINTY)
}

function solved(game: Rollout, budget: number): Outcome {
  const { grid, rackIndex, context, scorelessTurns } = game
  const { graph, tileSet } = context.lexicon
  const other = { rackIndex: indexRack(game.waiting, tileSet), least: OFFENSIVE } as const
  const solution = solveEndgame(
    { grid, graph, mover: { rackIndex, least: OFFENSIVE }, other, rules: context.rules, scorelessTurns },
    { budget, count: 1 },
  )
  const gain = game.gain - solution.moves[0]!.gain
  return { gain, winChance: chanceInEndgame(context.lead + gain, solution) }
}

/** With a `solverBudget`, an endgame that the first move begins is searched. */
export function rollOut(context: RolloutContext, first: CandidateMove, deal: Deal, solverBudget = 0): Outcome {
  const game = new Rollout(context, deal)
  const isNearTheEnd = game.bag.length <= PLAYED_OUT_FROM
  game.make(first)
  if (game.isOver) return ended(game)
  if (solverBudget && game.bag.length === 0) return solved(game, solverBudget)
  return isNearTheEnd ? toTheEnd(game) : twoMovesOn(game)
}

export function startOf({ grid, rackIndex, rules, players, scorelessTurns, lead }: SearchContext): Start {
  return { grid, rackIndex, rules, players, scorelessTurns, lead }
}

export function rollOutAll({ start, candidates, deals }: Rollouts, lexicon: Lexicon): RolloutOutcomes {
  const context = { ...start, lexicon }
  return deals.map((deal) => candidates.map((candidate) => rollOut(context, candidate, deal)))
}

/** Does every step's rollouts on this thread. */
export function finishSteps<Result>(steps: RolloutSteps<Result>, lexicon: Lexicon): Result {
  let step = steps.next()
  while (!step.done) step = steps.next(rollOutAll(step.value, lexicon))
  return step.value
}
