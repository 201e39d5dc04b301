// Looks further than equity. The work is counted and the luck is seeded, so a question always has the same answer.
import type { Analysis, AnalysisOptions, AnalysisPosition, Effort } from '../../core/game/adviser'
import type { TurnMove } from '../../core/game/move'
import { RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { countUnseen } from '../../core/game/unseen'
import { candidatesOf, moveOf } from '../computer/candidates'
import { canSolve } from '../computer/endgame/solver'
import { unseenTiles } from '../computer/equity'
import { endsGame, outcomeAtSight } from '../computer/lastTurn'
import { leavesOffBoard } from '../computer/rackIndex'
import { finishSteps, type RolloutSteps } from '../computer/rollout'
import type { SearchContext } from '../computer/searchContext'
import { ORDINARY } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { bestMoves } from './adviser'
import { byEndgame } from './byEndgame'
import { bySimulation } from './bySimulation'
import { analysed, candidateOf, LISTED, listed, questionOf, suggestionOf, type AnalysisQuestion } from './question'
import { moveOffBoard } from './suggestions'

const EFFORTS: readonly Effort[] = ['quick', 'deep']

/** The other's rack and the bag, or `null` if there are more players, too many blanks to solve, or the tiles do not add up. */
function tilesToDeal(context: SearchContext, bag: number): Tile[] | null {
  const { board, rack, players, lexicon } = context
  if (players !== 2 || countUnseen(board, rack, lexicon.tileSet.counts).some(({ count }) => count < 0)) return null
  const unseen = unseenTiles(context)
  if (bag <= 1 && !canSolve([...rack, ...unseen])) return null
  const racks = [rack.length, unseen.length - bag]
  // Every rack is full until the bag runs out.
  return racks.every((size) => size <= RACK_SIZE && size >= (bag ? RACK_SIZE : 1)) ? unseen : null
}

function byEquity(position: AnalysisPosition, question: AnalysisQuestion): Analysis {
  const { context, including } = question
  const endings = leavesOffBoard(context.rackIndex, context.exchangeable)
    .filter((kept) => endsGame({ play: null, kept }, context))
    .map((kept) => moveOffBoard(kept, context))
  const moves = [...bestMoves(position, LISTED, context.lexicon), ...endings, ...including]
    .map((move) => ({ move, outcome: outcomeAtSight(candidateOf(move, context), context, position.tilesRemaining) }))
    .sort(({ outcome: a }, { outcome: b }) => b.winChance - a.winChance || b.gain - a.gain)
    .map(({ move, outcome }) => analysed(move, outcome))
  return { method: 'equity', isExact: false, moves: listed(moves, question) }
}

/** One word may fit in enough places to fill the list, and a puzzle needs another answer to show. */
function withInoffensiveMoves({ context, including }: AnalysisQuestion): AnalysisQuestion {
  const found = candidatesOf(context, ORDINARY, LISTED).map((candidate) => moveOf(candidate, context))
  const moves: TurnMove[] = found.length ? found : [{ type: 'pass' }]
  return { context, including: [...including, ...moves.map((move) => suggestionOf(move, context))] }
}

/** Throws a `RangeError` that names what is wrong with the question. */
export function* analysisSteps(
  position: AnalysisPosition,
  options: Omit<AnalysisOptions, 'signal'> | null | undefined,
  lexicon: Lexicon,
): RolloutSteps<Analysis> {
  const effort = options?.effort ?? 'quick'
  if (!EFFORTS.includes(effort)) throw new RangeError(`effort must be "quick" or "deep", not "${effort}".`)
  const question = questionOf(position, options?.including ?? [], lexicon)
  const bag = position.tilesRemaining
  const unseen = tilesToDeal(question.context, bag)

  function* answer(asked: AnalysisQuestion, onProgress?: AnalysisOptions['onProgress']): RolloutSteps<Analysis> {
    if (!unseen || (effort === 'quick' && bag > RACK_SIZE)) return byEquity(position, asked)
    if (bag === 0) return byEndgame(asked, unseen, effort, onProgress)
    return yield* bySimulation(asked, unseen, effort, onProgress)
  }

  const analysis = yield* answer(question, options?.onProgress)
  const isAllOffensive = analysis.moves.slice(0, LISTED).every(({ isOffensive }) => isOffensive)
  return isAllOffensive ? yield* answer(withInoffensiveMoves(question)) : analysis
}

/** The same on one thread. */
export function analyse(...[position, options, lexicon]: Parameters<typeof analysisSteps>): Analysis {
  return finishSteps(analysisSteps(position, options, lexicon), lexicon)
}
