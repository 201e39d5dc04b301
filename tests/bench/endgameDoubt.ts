// Shows how often an unproved endgame's result is overturned, on games that the doubt was not learned from. See docs/maintainers/figures.md.
import { sum } from '../../core/game/scoring'
import { chanceInDoubt } from '../../engine/computer/endgame/doubt'
import WEIGHTS from '../../engine/computer/endgame/doubtWeights.json' with { type: 'json' }
import { chanceOfMargin } from '../../engine/computer/winChance'
import { endgameSamples } from '../../scripts/computer/endgameSamples'
import { lexiconOf } from '../fixtures/practice'

const GAMES = 700
const MARGINS = [1, 3, 10, 25]
const TOLERANCE_PERCENT = 6

const lexicon = lexiconOf('en')
const samples = Array.from({ length: GAMES }, (_, game) => endgameSamples(lexicon, game + 1)).flat()
const percent = (share) => Number((100 * share).toFixed(1))

const rows = Object.entries(WEIGHTS).flatMap(([kind, doubt]) => {
  const some = samples.filter((sample) => sample.kind === kind)
  const mean = (valueOf) =>
    sum(some.map((sample) => valueOf(sample) * sample.weight)) / sum(some.map(({ weight }) => weight))
  return MARGINS.map((margin) => ({
    kind,
    gains: some.length,
    margin,
    'said %': percent(chanceInDoubt(margin, doubt)),
    // Either player may be the one who seems to be ahead.
    'won %': percent(mean(({ error }) => (chanceOfMargin(margin - error) + chanceOfMargin(margin + error)) / 2)),
  }))
})
console.table(rows)
if (!rows.every((row) => Math.abs(row['said %'] - row['won %']) <= TOLERANCE_PERCENT)) {
  console.error(`Missed: every row within ${TOLERANCE_PERCENT} percentage points`)
  process.exitCode = 1
}
