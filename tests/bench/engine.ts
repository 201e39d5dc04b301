// Times the calls of `wordify-ui/engine`, and holds `makeMove` and `stateFor` together under the time that finding the
// best move takes. With `BESIDE`, another checkout's calls are timed in the same run.
import { bestByEquity } from '../../engine/computer/bestPlays'
import { leaveValuesOf } from '../../engine/computer/equity'
import { searchContextOf } from '../../engine/computer/searchContext'
import { situationOf } from '../../engine/computer/situation'
import { readGame } from '../../engine/game/storedGame'
import { seededRandom } from '../../engine/rules/random'
import { ORDINARY } from '../../engine/words/graph'
import { compareCalls, importEach } from './beside'
import { describeMachine } from './report'

const GAMES = 12
const ROUNDS = 12
const LATE_BAG = 14

const modules = await importEach('engine/game/game.ts', 'tests/fixtures/engineGames.ts', 'tests/fixtures/practice.ts')
const checkouts = modules.map((engine) => ({
  engine,
  words: engine.lexiconOf('en'),
  turns: Array.from({ length: GAMES }, (_, seed) => [...engine.turnsOf({ seed }, 'strong')]).flat(),
}))

const calls = {
  newGame: (engine, { game }) => engine.newGame({ language: 'en', names: game.names, seed: game.seed }),
  makeMove: (engine, { game, seat, move }, words) => engine.makeMove(game, seat, move, words),
  stateFor: (engine, { game, seat }) => engine.stateFor(game, seat),
  'chooseMove, strong': (engine, { game }, words) => engine.chooseMove(game, 'strong', words),
  recordOf: (engine, { next }) => engine.recordOf(next),
}

function compare(call) {
  const callsOfEach = checkouts.map(({ engine, words, turns }) => turns.map((turn) => () => call(engine, turn, words)))
  return compareCalls(callsOfEach, ROUNDS)
}

console.log(describeMachine())
console.table(Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, compare(call)])))

const [{ engine, words, turns }] = checkouts

function referee({ game, seat, move }) {
  return () => engine.stateFor(engine.makeMove(game, seat, move, words), seat)
}

function search({ game, seat }) {
  const situation = situationOf(readGame(game), seat)
  return () => {
    const context = searchContextOf(situation, words, seededRandom(1))
    return bestByEquity(context, ORDINARY, leaveValuesOf(context))
  }
}

const late = turns.filter(({ game }) => readGame(game).bag.length <= LATE_BAG)
for (const [name, some] of Object.entries({ 'All turns': turns, 'Late turns': late })) {
  const [refereeMs, searchMs] = [referee, search].map((callFor) => compareCalls([some.map(callFor)], ROUNDS)['ours ms'])
  console.log(`${name} (${some.length}): makeMove and stateFor ${refereeMs} ms, the best move ${searchMs} ms`)
  if (refereeMs >= searchMs) process.exitCode = 1
}
