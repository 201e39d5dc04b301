// Measures how far unproved endgame gains are out (engine/computer/endgame/doubt.ts), and writes doubtWeights.json beside it.
import { sum } from '../../core/game/scoring'
import { endgameSamples, type EndgameSample } from './endgameSamples'
import { builtLexicon, saveWeights } from './learning'
import { FIRST_LEARNING_SEED } from './selfPlay'

const GAMES = 700
/** Past the games that the other weights were learned from. */
const FIRST_SEED = 4 * FIRST_LEARNING_SEED

const lexicon = builtLexicon('en')
const samples = Array.from({ length: GAMES }, (_, game) => endgameSamples(lexicon, FIRST_SEED + game)).flat()

const weightOf = (some: EndgameSample[]): number => sum(some.map(({ weight }) => weight))

for (const kind of new Set(samples.map((sample) => sample.kind))) {
  const all = samples.filter((sample) => sample.kind === kind)
  const wrong = all.filter(({ error }) => error !== 0)
  const meanError = sum(wrong.map(({ error, weight }) => Math.abs(error) * weight)) / weightOf(wrong)
  const doubt = [weightOf(wrong) / weightOf(all), meanError].map((number) => Number(number.toFixed(2)))
  const worst = Math.max(...all.map(({ error }) => Math.abs(error)))
  console.log(kind, { gains: all.length, proved: all.filter(({ isProved }) => isProved).length, doubt, worst })
  await saveWeights('endgame/doubtWeights', { [kind]: doubt })
}
