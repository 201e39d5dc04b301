// With two players and an empty bag, each knows the other's tiles, so the game can be solved. See docs/maintainers/engine.md.
import type { Tile } from '../../../core/game/types'
import type { EncodedPlay } from '../search'
import type { EndgamePosition } from './prover'
import { EndgameRanking, type EndgameSolution } from './ranking'
import { borrowMemory, returnMemory } from './searchMemory'

export type { EndgamePosition } from './prover'
export type { EndgameMove, EndgameSolution } from './ranking'

/** Budgets of work. A unit is about one line of the board searched. */
export const BRIEF_ENDGAME = 2_500
export const QUICK_ENDGAME = 40_000
export const DEEP_ENDGAME = 12_000_000

/** A rack with more blanks has more moves than the search has room for. */
const MOST_BLANKS = 2

/** `tiles` are all that are not on the board. */
export function canSolve(tiles: readonly Tile[]): boolean {
  return tiles.filter(({ type }) => type === 'blank').length <= MOST_BLANKS
}

export interface EndgameOptions {
  /** Each listed move gets a first estimate, however small this is. */
  budget: number
  /** How many moves to list. */
  count?: number
  /** Moves to list as well, even if their words are not words. `null` is the pass. */
  including?: readonly (EncodedPlay | null)[]
}

/** Yields the best answer so far, often enough to pause or stop on. It is a new object only when it has changed. */
export function* endgameSteps(
  position: EndgamePosition,
  { budget, count = 5, including = [] }: EndgameOptions,
): Generator<EndgameSolution, EndgameSolution> {
  const memory = borrowMemory(budget)
  try {
    const ranking = new EndgameRanking(position, memory, count, including)
    let solution = ranking.solution()
    for (const steps = ranking.improve(budget); !steps.next().done;) {
      const latest = ranking.solution()
      const hasChanged = latest.moves.some((move, rank) => move !== solution.moves[rank])
      yield (solution = hasChanged ? latest : solution)
      if (latest.work >= budget) break
    }
    return ranking.solution()
  } finally {
    returnMemory(memory)
  }
}

/** The best moves, each with its gain and its line to the end. `onProgress` gets each better answer on the way. */
export function solveEndgame(
  position: EndgamePosition,
  options: EndgameOptions & { onProgress?: (solution: EndgameSolution) => void },
): EndgameSolution {
  const steps = endgameSteps(position, options)
  for (let reported; ;) {
    const { done, value } = steps.next()
    if (done) return value
    if (value !== reported) options.onProgress?.((reported = value))
  }
}
