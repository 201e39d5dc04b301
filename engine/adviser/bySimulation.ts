import type { Analysis, AnalysisOptions, Effort } from '../../core/game/adviser'
import { RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { byMerit, candidatesOf, moveOf, withOutlooks, type CandidateMove } from '../computer/candidates'
import { BRIEF_ENDGAME, QUICK_ENDGAME } from '../computer/endgame/solver'
import type { RolloutSteps } from '../computer/rollout'
import {
  simulationSteps,
  solveEveryWay,
  type Estimate,
  type Round,
  type SimulationOptions,
} from '../computer/simulation'
import { OFFENSIVE } from '../words/graph'
import { analysed, candidateOf, identityOf, LISTED, listed, suggestionOf, type AnalysisQuestion } from './question'

const roundsOf = (...pairs: [moves: number, deals: number][]): Round[] =>
  pairs.map(([moves, deals]) => ({ moves, deals }))

type Plan = Pick<SimulationOptions, 'rounds' | 'stopping'>

/** The slack is about a fifth of a percentage point of the chance to win, which is shown in whole points. */
const MIDDLE_GAME: Plan = {
  rounds: roundsOf([16, 60], [10, 140], [6, 400], [3, 900]),
  stopping: { standardErrors: 2, slack: 1, least: { moves: LISTED, deals: 200 } },
}
const LAST_TILES: Record<Effort, Round[]> = {
  quick: roundsOf([20, 8], [8, 24], [4, 48]),
  deep: roundsOf([48, 24], [24, 60], [12, 200], [5, 600]),
}
/** With one tile in the bag, a single batch of deals covers every tile that it can be. */
const LAST_TILE: Record<Effort, Round[]> = { quick: roundsOf([32, 1]), deep: roundsOf([100, 1]) }

/** With one tile in the bag, how many of the best moves go on to the solver, and its budget for each way. */
const SOLVED: Record<Effort, { moves: number; budget: number }> = {
  quick: { moves: LISTED, budget: BRIEF_ENDGAME },
  deep: { moves: 12, budget: QUICK_ENDGAME },
}

/** How many moves of greatest equity have their outlook weighed, for each that is tried. */
const WEIGHED_PER_TRIED = 3

function planFor(bag: number, effort: Effort): Plan {
  return bag > RACK_SIZE ? MIDDLE_GAME : { rounds: (bag > 1 ? LAST_TILES : LAST_TILE)[effort] }
}

export function* bySimulation(
  question: AnalysisQuestion,
  unseen: readonly Tile[],
  effort: Effort,
  onProgress: AnalysisOptions['onProgress'],
): RolloutSteps<Analysis> {
  const { context, including } = question
  const bag = unseen.length - RACK_SIZE
  const plan = planFor(bag, effort)
  const pass: CandidateMove = candidateOf(suggestionOf({ type: 'pass' }, context), context)
  const found = candidatesOf(context, OFFENSIVE, WEIGHED_PER_TRIED * plan.rounds[0]!.moves)
  const all = [...found, pass, ...including.map((move) => candidateOf(move, context))]
  const identityOfCandidate = (candidate: CandidateMove): string => identityOf(moveOf(candidate, context))
  const distinct = new Map(all.map((candidate) => [identityOfCandidate(candidate), candidate]))
  const candidates = withOutlooks(context, [...distinct.values()]).sort(byMerit)
  const wanted = including.map(identityOf)
  const protect = candidates.filter((candidate) => wanted.includes(identityOfCandidate(candidate)))

  function analysisOf(estimates: readonly Estimate[]): Analysis {
    // A simulation cannot tell chances apart more finely than this, so gain decides between those that round alike.
    const moves = estimates
      .map(({ candidate, gain, winChance }) => ({
        ...moveOf(candidate, context),
        outcome: { gain, winChance: Math.round(winChance * 100) / 100 },
      }))
      .sort(({ outcome: a }, { outcome: b }) => b.winChance - a.winChance || b.gain - a.gain)
    return {
      method: 'simulation',
      isExact: false,
      moves: listed(moves, question).map((move) => analysed(suggestionOf(move, context), move.outcome)),
    }
  }

  if (bag > 1) {
    const report = onProgress && ((soFar: Estimate[], spent: number) => onProgress(analysisOf(soFar), spent))
    const options = { ...plan, protect, onProgress: report ?? undefined }
    return analysisOf(yield* simulationSteps(context, unseen, candidates, options))
  }

  const rough = yield* simulationSteps(context, unseen, candidates, { ...plan, protect })
  const { moves, budget } = SOLVED[effort]
  const finalists = rough.filter(({ candidate }, place) => place < moves || protect.includes(candidate))
  for (const [at, { candidate }] of finalists.entries()) {
    onProgress?.(analysisOf(finalists), at / finalists.length)
    finalists[at] = solveEveryWay(context, unseen, candidate, budget)
  }
  return analysisOf(finalists)
}
