// How far an endgame's unproved gains may be from the true ones, as measured on self-played games, and so its chance to win.
import { chanceOfMargin } from '../winChance'
import WEIGHTS from './doubtWeights.json' with { type: 'json' }
import { QUICK_ENDGAME, type EndgameSolution } from './solver'

/** A search is brief if it has done less work than a quick one. A player is stuck if a listed line has them pass. */
export type DoubtKind = keyof typeof WEIGHTS

/** The share of gains that are wrong, and the mean size of their errors in points. */
export type Doubt = readonly number[]

export function doubtKindOf({ moves, work }: EndgameSolution): DoubtKind {
  const isStuck = moves.some(({ line }) => line.includes(null))
  if (work < QUICK_ENDGAME) return isStuck ? 'briefStuck' : 'brief'
  return isStuck ? 'fullStuck' : 'full'
}

/**
 * Most errors are of a few points, but one missed idea can cost a whole rack. So the share that is larger than a margin
 * falls only as the margin's square (a Lomax distribution), and half of those go against the leader.
 */
export function chanceInDoubt(margin: number, [shareWrong, meanError]: Doubt): number {
  const upset = shareWrong! / (1 + Math.abs(margin) / meanError!) ** 2 / 2
  return chanceOfMargin(margin) - Math.sign(margin) * upset
}

/** The chance to win with a final margin that rests on one of the solution's gains. */
export function chanceInEndgame(margin: number, solution: EndgameSolution): number {
  return solution.isExact ? chanceOfMargin(margin) : chanceInDoubt(margin, WEIGHTS[doubtKindOf(solution)])
}
