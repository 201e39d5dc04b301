// Times a listing, the best move and endgame proofs under the house rules. With `BESIDE`, another checkout is timed
// in the same run, on the same positions.
import { selfPlayedEndgame } from '../fixtures/endgames'
import { selfPlay } from '../fixtures/practice'
import { compareCalls, importEach } from './beside'
import { describeMachine } from './report'

const FIRST_SEED = 3000
const GAMES = 12
const ENDGAMES = 24
/** An endgame that takes more work than this to prove is left out. */
const PROOF_BUDGET = 200_000
const MOST_RATIO = 1.1

const checkouts = await importEach(
  'engine/adviser/adviser.ts',
  'engine/computer/endgame/solver.ts',
  'engine/computer/search.ts',
  'engine/computer/searchContext.ts',
  'engine/words/graph.ts',
  'tests/fixtures/endgames.ts',
  'tests/fixtures/practice.ts',
)
const seeds = (length) => Array.from({ length }, (_, index) => FIRST_SEED + index)
const situations = seeds(GAMES).flatMap((seed) => [...selfPlay('en', seed)])

function listing({ searchContextOf, forEachPlay, lexiconOf, OFFENSIVE }, situation) {
  const { grid, rackIndex, lexicon } = searchContextOf(situation, lexiconOf('en'), () => 0)
  return () => forEachPlay(grid, rackIndex, lexicon.graph, OFFENSIVE, () => {})
}

function bestMove({ bestMoves, positionAt, lexiconOf }, situation) {
  const position = positionAt(situation)
  return () => bestMoves(position, 1, lexiconOf('en'))
}

function proof({ solveEndgame, endgameOf, lexiconOf }, { board, racks }) {
  const position = endgameOf(board, racks, lexiconOf('en'))
  return () => solveEndgame(position, { budget: PROOF_BUDGET })
}

const proved = seeds(ENDGAMES)
  .map((seed) => selfPlayedEndgame('en', seed))
  .filter((endgame) => checkouts.map((checkout) => proof(checkout, endgame)().isExact).some(Boolean))

function compare(callFor, positions, rounds) {
  const callsOfEach = checkouts.map((checkout) => positions.map((position) => callFor(checkout, position)))
  return compareCalls(callsOfEach, rounds)
}

const rows = {
  'Listing every move': compare(listing, situations, 12),
  'The best move, by bestMoves': compare(bestMove, situations, 12),
  'An endgame proof': compare(proof, proved, 4),
}
console.log(describeMachine())
console.table(rows)
if (Object.values(rows).some(({ ratio }) => ratio > MOST_RATIO)) process.exitCode = 1
