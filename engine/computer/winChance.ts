// The chance that the player to move wins, by a logistic formula whose weights are learned from self-play.
import { sum } from '../../core/game/scoring'
import { RACK_SIZE } from '../../core/game/tiles'
import WEIGHTS from './winWeights.json' with { type: 'json' }

export interface Outcome {
  /** The change in the mover's lead. */
  gain: number
  winChance: number
}

/** The most tiles that a bag holds, to the nearest ten. */
const FULL_BAG = 90

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds))

/** Luck adds up as the root of the tiles still to be played, so a lead, and the other's turn to come, are measured by that. */
export function winFeatures(ahead: number, bag: number): number[] {
  const certainty = 1 / Math.sqrt(bag + 2 * RACK_SIZE)
  return [(ahead / 100) * certainty, (ahead / 100) * certainty ** 2, certainty, certainty ** 2]
}

/** `ahead` is the mover's lead plus the move's equity, and `bag` is the count before the move. */
export function winChance(ahead: number, bag: number, players = 2): number {
  const features = winFeatures(ahead, Math.min(bag, FULL_BAG))
  const logOdds = sum(features.map((amount, at) => amount * WEIGHTS.weights[at]!))
  // Only the best other score is known. Those behind it count in full at the start, and less as the bag empties.
  const rivals = 1 + (players - 2) * Math.min(1, bag / FULL_BAG)
  return logistic(logOdds - Math.log(rivals))
}

/** The chance to win, given a final margin that may be out by about `uncertainty` points. A draw is half a win. */
export function chanceOfMargin(margin: number, uncertainty = 0): number {
  return uncertainty ? logistic(margin / uncertainty) : (Math.sign(margin) + 1) / 2
}
