import type { Analysis, AnalysisOptions, Effort, Suggestion } from '../../core/game/adviser'
import { withPlacements } from '../../core/game/board'
import { countsTowardsEnd } from '../../core/game/ending'
import type { Tile } from '../../core/game/types'
import { chanceInEndgame } from '../computer/endgame/doubt'
import { DEEP_ENDGAME, QUICK_ENDGAME, solveEndgame, type EndgameSolution } from '../computer/endgame/solver'
import { placementsOf } from '../computer/moveFinder'
import { indexRack, type RackIndex } from '../computer/rackIndex'
import type { EncodedPlay } from '../computer/search'
import { OFFENSIVE } from '../words/graph'
import { analysed, candidateOf, LISTED, suggestionOf, type AnalysisQuestion } from './question'
import { adviserContextOf, type AdviserContext } from './suggestions'

const BUDGETS: Record<Effort, number> = { quick: QUICK_ENDGAME, deep: DEEP_ENDGAME }

/** Each move of a line, as its own player would see it. `null` is a pass. */
function suggestionsAlong(plays: (EncodedPlay | null)[], context: AdviserContext, other: RackIndex): Suggestion[] {
  const { lexicon } = context
  const indexes = [context.rackIndex, other]
  const racks = indexes.map(({ tiles }) => tiles)
  let { board, scorelessTurns } = context
  return plays.map((play, turn) => {
    const side = turn % 2
    const placements = play ? placementsOf(play, indexes[side]!, lexicon.tileSet) : []
    const before = adviserContextOf({ ...context, board, scorelessTurns, rack: racks[side]! }, lexicon)
    const suggestion = suggestionOf(play ? { type: 'boardMove', placements } : { type: 'pass' }, before)
    board = withPlacements(board, placements)
    scorelessTurns = countsTowardsEnd(context.rules, suggestion) ? scorelessTurns + 1 : 0
    racks[side] = suggestion.leave
    return suggestion
  })
}

export function byEndgame(
  { context, including }: AnalysisQuestion,
  otherRack: readonly Tile[],
  effort: Effort,
  onProgress: AnalysisOptions['onProgress'],
): Analysis {
  const { grid, rackIndex, lexicon, lead, rules, scorelessTurns } = context
  const other = indexRack(otherRack, lexicon.tileSet)
  const budget = BUDGETS[effort]

  function analysisOf(solution: EndgameSolution): Analysis {
    const { moves, isExact } = solution
    const analysedMoves = moves.map(({ play, gain, line }) => {
      const [move, ...rest] = suggestionsAlong([play, ...line], context, other)
      const winChance = chanceInEndgame(lead + gain, solution)
      return { ...analysed(move!, { gain, winChance }), line: rest }
    })
    return { method: 'endgame', isExact, moves: analysedMoves }
  }

  const last = solveEndgame(
    {
      grid,
      graph: lexicon.graph,
      mover: { rackIndex, least: OFFENSIVE },
      other: { rackIndex: other, least: OFFENSIVE },
      rules,
      scorelessTurns,
    },
    {
      budget,
      count: LISTED,
      including: including.map((move) => candidateOf(move, context).play),
      onProgress: onProgress ? (soFar) => onProgress(analysisOf(soFar), Math.min(1, soFar.work / budget)) : undefined,
    },
  )
  return analysisOf(last)
}
