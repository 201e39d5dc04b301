// Shows how often the chance to win comes true, on self-played games that it was not learned from. See docs/maintainers/figures.md.
import { sum } from '../../core/game/scoring'
import { winChance } from '../../engine/computer/winChance'
import { winSamples } from '../../scripts/computer/winSamples'
import { lexiconOf } from '../fixtures/practice'

const GAMES = 1500
const TOLERANCE_PERCENT = 3

const lexicon = lexiconOf('en')
const turns = Array.from({ length: GAMES }, (_, game) => winSamples(lexicon, game + 1))
  .flat()
  .map(({ ahead, bag, result }) => ({ said: winChance(ahead, bag), result }))

const percentOf = (some, key) => Number(((100 * sum(some.map((turn) => turn[key]))) / some.length).toFixed(1))
const tenths = Array.from({ length: 10 }, (_, tenth) => {
  const some = turns.filter(({ said }) => Math.min(9, Math.floor(said * 10)) === tenth)
  return {
    'from %': 10 * tenth,
    turns: some.length,
    'said %': percentOf(some, 'said'),
    'won %': percentOf(some, 'result'),
  }
})
console.table(tenths)
if (tenths.some((row) => Math.abs(row['said %'] - row['won %']) > TOLERANCE_PERCENT)) {
  console.error(`Missed: every tenth within ${TOLERANCE_PERCENT} percentage points`)
  process.exitCode = 1
}
