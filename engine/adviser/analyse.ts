// Looks further than equity. The work is counted and the luck is seeded, so a question always has the same answer.
import type { AnalysedMove, Analysis, AnalysisOptions, AnalysisPosition, Effort } from '../../core/game/adviser'
import { RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { countUnseen } from '../../core/game/unseen'
import { unseenTiles } from '../computer/equity'
import type { SearchContext } from '../computer/searchContext'
import { winChance } from '../computer/winChance'
import type { Lexicon } from '../words/lexicon'
import { bestMoves } from './adviser'
import { byEndgame } from './byEndgame'
import { bySimulation } from './bySimulation'
import { analysed, LISTED, listed, questionOf, type AnalysisQuestion } from './question'

const EFFORTS: readonly Effort[] = ['quick', 'deep']

/** The other's rack and the bag, or `null` if there are more players or the tiles do not add up. */
function tilesToDeal(context: SearchContext, bag: number): Tile[] | null {
  const { board, rack, players, lexicon } = context
  if (players !== 2 || countUnseen(board, rack, lexicon.tileSet.counts).some(({ count }) => count < 0)) return null
  const unseen = unseenTiles(context)
  const racks = [rack.length, unseen.length - bag]
  // Every rack is full until the bag runs out.
  return racks.every((size) => size <= RACK_SIZE && size >= (bag ? RACK_SIZE : 1)) ? unseen : null
}

function byEquity(position: AnalysisPosition, question: AnalysisQuestion): Analysis {
  const { lead, players, lexicon } = question.context
  const moves = [...bestMoves(position, LISTED, lexicon), ...question.including]
    .sort((a, b) => b.equity - a.equity)
    .map((move): AnalysedMove =>
      analysed(move, { gain: move.equity, winChance: winChance(lead + move.equity, position.tilesRemaining, players) }),
    )
  return { method: 'equity', isExact: false, moves: listed(moves, question) }
}

/** Throws a `RangeError` that names what is wrong with the question. */
export function analyse(
  position: AnalysisPosition,
  options: Omit<AnalysisOptions, 'signal'> | null | undefined,
  lexicon: Lexicon,
): Analysis {
  const effort = options?.effort ?? 'quick'
  if (!EFFORTS.includes(effort)) throw new RangeError(`effort must be "quick" or "deep", not "${effort}".`)
  const question = questionOf(position, options?.including ?? [], lexicon)
  const bag = position.tilesRemaining
  const unseen = tilesToDeal(question.context, bag)
  if (!unseen || (effort === 'quick' && bag > RACK_SIZE)) return byEquity(position, question)
  return (bag === 0 ? byEndgame : bySimulation)(question, unseen, effort, options?.onProgress)
}
