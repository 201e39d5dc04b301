// Judges moves by rolling each out on the same deals of the unseen tiles, in rounds that spend the work where the choice is close.
import { sum } from '../../core/game/scoring'
import { keyOf, RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { shuffled } from '../rules/random'
import type { CandidateMove } from './candidates'
import { outcomeAtSight } from './lastTurn'
import { finishSteps, rollOut, startOf, type Deal, type RolloutSteps } from './rollout'
import type { SearchContext } from './searchContext'
import type { Outcome } from './winChance'

/** Tries the best `moves` so far on about `deals` more deals. */
export interface Round {
  moves: number
  deals: number
}

/** When a move is dropped, and when the simulation may end before its rounds do. */
export interface StoppingRule {
  /** A move is dropped when the best is ahead of it by this many standard errors, less `slack`. */
  standardErrors: number
  /** An advantage too small to look for, in points of gain. It ends the comparison of moves that are nearly equal. */
  slack: number
  /** These deals are met whatever happens, so that the estimates that are shown are sound. After them a clear best move ends it. */
  least: Round
}

export interface SimulationOptions {
  rounds: readonly Round[]
  stopping?: StoppingRule
  /** Those of the candidates that stay in to the end, however they do. */
  protect?: readonly CandidateMove[]
  /** Gets the estimates so far, and the share of the rounds' work that is done. */
  onProgress?: (estimates: Estimate[], spent: number) => void
}

export interface Estimate extends Outcome {
  candidate: CandidateMove
}

interface Trial {
  candidate: CandidateMove
  /** What it seems to bring before any deal. */
  prior: Outcome
  /** By deal. */
  outcomes: Outcome[]
}

/** A move's merit counts as this many deals, which quiets the luck of a short simulation. */
const WEIGHT_OF_MERIT = 6

/** A sure win is worth this many points of gain, which decide where the chances are alike. */
const POINTS_PER_WIN = 400

const PLAY_EVERY_ROUND: StoppingRule = { standardErrors: 3, slack: 0, least: { moves: 1, deals: Infinity } }

/** Moves are compared after each step. A step has enough deals to judge by, and enough rollouts to share among threads. */
const STEP = { deals: 24, rollouts: 200 }

const worthOf = ({ gain, winChance }: Outcome): number => winChance * POINTS_PER_WIN + gain

/**
 * One shuffle, cut again and again so that each tile gets its fair share of turns on the other's rack and in the bag.
 * With one tile in the bag, that is every way that they can lie.
 */
function fairDeals({ random }: SearchContext, unseen: readonly Tile[]): Deal[] {
  const tiles = shuffled(unseen, random)
  const step = tiles.length > 2 * RACK_SIZE ? RACK_SIZE : 1
  const cuts = Array.from({ length: Math.floor(tiles.length / step) }, (_, cut) => cut * step)
  return cuts.map((cut) => [...tiles.slice(cut), ...tiles.slice(0, cut)])
}

function atLeastDeals(count: number, context: SearchContext, unseen: readonly Tile[]): Deal[] {
  const deals: Deal[] = []
  while (deals.length < count) deals.push(...fairDeals(context, unseen))
  return deals
}

function meanOf({ prior, outcomes }: Trial, deals = outcomes.length): Outcome {
  const mean = (key: keyof Outcome): number =>
    (WEIGHT_OF_MERIT * prior[key] + sum(outcomes.slice(0, deals).map((outcome) => outcome[key]))) /
    (WEIGHT_OF_MERIT + deals)
  return { gain: mean('gain'), winChance: mean('winChance') }
}

function ranked(trials: readonly Trial[]): Trial[] {
  const worths = new Map(trials.map((trial) => [trial, worthOf(meanOf(trial))]))
  return trials.toSorted((a, b) => worths.get(b)! - worths.get(a)!)
}

function isClearlyBehind({ outcomes }: Trial, best: Trial, { standardErrors, slack }: StoppingRule): boolean {
  if (outcomes.length === 0) return false
  const gaps = outcomes.map((outcome, deal) => worthOf(best.outcomes[deal]!) - worthOf(outcome))
  const mean = sum(gaps) / gaps.length
  return mean + slack > (standardErrors * Math.hypot(...gaps.map((gap) => gap - mean))) / gaps.length
}

/** A move that was dropped met fewer deals, so it is placed by how far it trailed the best on those. */
function estimateOf(trial: Trial, best: Trial): Estimate {
  const [own, theirs, level] = [meanOf(trial), meanOf(best, trial.outcomes.length), meanOf(best)]
  const gap = own.winChance - theirs.winChance
  const wasDropped = trial.outcomes.length < best.outcomes.length
  return {
    candidate: trial.candidate,
    gain: level.gain + own.gain - theirs.gain,
    winChance: Math.max(0, level.winChance + (wasDropped ? Math.min(0, gap) : gap)),
  }
}

/** Takes the candidates best first, and gives an estimate of each that it tried. The first is the one to play. */
export function* simulationSteps(
  context: SearchContext,
  unseen: readonly Tile[],
  candidates: readonly CandidateMove[],
  { rounds, stopping = PLAY_EVERY_ROUND, protect = [], onProgress }: SimulationOptions,
): RolloutSteps<Estimate[]> {
  const bag = unseen.length - RACK_SIZE
  const trials = candidates.map((candidate): Trial => ({
    candidate,
    prior: outcomeAtSight(candidate, context, bag),
    outcomes: [],
  }))
  let running = ranked(trials)
  const estimates = (): Estimate[] =>
    [...running, ...trials.filter((trial) => trial.outcomes.length && !running.includes(trial))].map((trial) =>
      estimateOf(trial, running[0]!),
    )

  const work = rounds.map(({ moves, deals }) => moves * deals)
  for (const [round, { moves, deals }] of rounds.entries()) {
    const stepDeals = Math.max(STEP.deals, STEP.rollouts / moves)
    for (let dealt = 0; dealt < deals;) {
      const best = running[0]!
      const staying = best.outcomes.length < stopping.least.deals ? stopping.least.moves : 0
      const rivals = running.slice(1, moves).filter((trial) => !isClearlyBehind(trial, best, stopping))
      if (!staying && !rivals.length) return estimates()
      running = running.filter(
        (trial, place) =>
          trial === best || place < staying || rivals.includes(trial) || protect.includes(trial.candidate),
      )

      const outcomes = yield {
        start: startOf(context),
        candidates: running.map(({ candidate }) => candidate),
        deals: atLeastDeals(Math.min(stepDeals, deals - dealt), context, unseen),
      }
      running.forEach((trial, at) => trial.outcomes.push(...outcomes.map((ofDeal) => ofDeal[at]!)))
      dealt += outcomes.length
      running = ranked(running)
      onProgress?.(estimates(), (sum(work.slice(0, round)) + moves * Math.min(dealt, deals)) / sum(work))
    }
  }
  return estimates()
}

export function simulate(...question: Parameters<typeof simulationSteps>): Estimate[] {
  return finishSteps(simulationSteps(...question), question[0].lexicon)
}

/** With one tile in the bag: a move's mean outcome over every tile that it can be, each endgame searched. */
export function solveEveryWay(
  context: SearchContext,
  unseen: readonly Tile[],
  candidate: CandidateMove,
  solverBudget: number,
): Estimate {
  const byLastTile = new Map<string, Outcome>()
  const outcomes = unseen.map((tile, at) => {
    const deal = [...unseen.toSpliced(at, 1), tile]
    const outcome = byLastTile.get(keyOf(tile)) ?? rollOut(context, candidate, deal, solverBudget)
    byLastTile.set(keyOf(tile), outcome)
    return outcome
  })
  const mean = (key: keyof Outcome): number => sum(outcomes.map((outcome) => outcome[key])) / outcomes.length
  return { candidate, gain: mean('gain'), winChance: mean('winChance') }
}
