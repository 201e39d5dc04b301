// Holds `makeMove` and `stateFor` together under the time that finding the best move takes. See docs/engine.md.
import { bestByEquity } from '../../engine/computer/bestPlays'
import { leaveValuesOf } from '../../engine/computer/equity'
import { searchContextOf } from '../../engine/computer/searchContext'
import { situationOf } from '../../engine/computer/situation'
import { makeMove, stateFor } from '../../engine/game/game'
import { readGame } from '../../engine/game/storedGame'
import { seededRandom } from '../../engine/rules/random'
import { ORDINARY } from '../../engine/words/graph'
import { turnsOf } from '../fixtures/engineGames'
import { lexiconOf } from '../fixtures/practice'
import { describeMachine } from './report'

const GAMES = 20
const ROUNDS = 15
const LATE_BAG = 14

const words = lexiconOf('en')
const turns = Array.from({ length: GAMES }, (_, seed) => [...turnsOf({ seed }, 'strong')])
  .flat()
  .map((turn) => ({ ...turn, situation: situationOf(readGame(turn.game), turn.seat) }))

const referee = ({ game, seat, move }) => stateFor(makeMove(game, seat, move, words), seat)
function search({ situation }) {
  const context = searchContextOf(situation, words, seededRandom(1))
  return bestByEquity(context, ORDINARY, leaveValuesOf(context))
}

/** The mean over some turns, in the quickest round: other programs only ever slow one down. */
function meanMs(work, some) {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = performance.now()
    some.forEach(work)
    return (performance.now() - start) / some.length
  })
  return Math.min(...rounds)
}

console.log(describeMachine())
const late = turns.filter(({ game }) => readGame(game).bag.length <= LATE_BAG)
for (const [name, some] of Object.entries({ 'All turns': turns, 'Late turns': late })) {
  const [refereeMs, searchMs] = [referee, search].map((work) => meanMs(work, some))
  console.log(
    `${name} (${some.length}): makeMove and stateFor ${refereeMs.toFixed(3)} ms, the best move ${searchMs.toFixed(3)} ms`,
  )
  if (refereeMs >= searchMs) process.exitCode = 1
}
