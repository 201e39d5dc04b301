import { doubtKindOf, type DoubtKind } from '../../engine/computer/endgame/doubt'
import {
  BRIEF_ENDGAME,
  QUICK_ENDGAME,
  solveEndgame,
  type EndgameMove,
  type EndgamePosition,
} from '../../engine/computer/endgame/solver'
import { byEquity } from '../../engine/computer/levels/expert'
import { indexRack } from '../../engine/computer/rackIndex'
import { searchContextOf } from '../../engine/computer/searchContext'
import { OFFENSIVE } from '../../engine/words/graph'
import type { Lexicon } from '../../engine/words/lexicon'
import { playGame, type MoveChooser } from './selfPlay'

export interface EndgameSample {
  kind: DoubtKind
  /** The unproved gain less the longer search's. */
  error: number
  /** Whether the longer search proved its answer. The others are kept, as they are the hardest. */
  isProved: boolean
  /** How many such gains it stands for. */
  weight: number
}

const LONGER_SEARCH = 25 * QUICK_ENDGAME

/** Few endgames have a stuck player, so all of those are measured, and one in this many of the rest. */
const OTHERS_PER_SAMPLE = 8

/** The first turn of a self-played game at which the bag is empty. */
function endgameOf(lexicon: Lexicon, seed: number): EndgamePosition | undefined {
  const player: MoveChooser = (situation, random) => byEquity(searchContextOf(situation, lexicon, random))
  for (const { seat, situation, before } of playGame([player, player], lexicon, seed)) {
    if (before.bag.length) continue
    const { grid, rackIndex, rules, scorelessTurns } = searchContextOf(situation, lexicon, () => 0)
    const other = { rackIndex: indexRack(before.racks[1 - seat]!, lexicon.tileSet), least: OFFENSIVE } as const
    return { grid, graph: lexicon.graph, mover: { rackIndex, least: OFFENSIVE }, other, rules, scorelessTurns }
  }
}

/** The gains that a brief and a quick search leave unproved in a game's endgame, against those of a far longer one. */
export function endgameSamples(lexicon: Lexicon, seed: number): EndgameSample[] {
  const position = endgameOf(lexicon, seed)
  if (!position) return []
  const glimpse = solveEndgame(position, { budget: BRIEF_ENDGAME })
  const weight = doubtKindOf(glimpse) === 'briefStuck' ? 1 : OTHERS_PER_SAMPLE
  if (seed % weight) return []

  const brief = solveEndgame(position, { budget: BRIEF_ENDGAME, count: 1 })
  const quick = solveEndgame(position, { budget: QUICK_ENDGAME })
  const including = quick.moves.map(({ play }) => play)
  const longer = quick.isExact ? quick : solveEndgame(position, { budget: LONGER_SEARCH, count: 1, including })
  // The first move's gain is also given as the position's, so a better move that was missed counts against it.
  const truthOf = ({ play }: EndgameMove, rank: number): number =>
    longer.moves.find((move) => rank === 0 || move.play === play)!.gain
  return [brief, quick]
    .filter(({ isExact }) => !isExact)
    .flatMap((solution) =>
      solution.moves.map((move, rank) => ({
        kind: doubtKindOf(solution),
        error: move.gain - truthOf(move, rank),
        isProved: longer.isExact,
        weight,
      })),
    )
}
