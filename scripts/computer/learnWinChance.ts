// Learns the chance to win (engine/computer/winChance.ts) by self-play, and writes winWeights.json beside it.
//
// It is a logistic regression of each game's result on its turns, solved by Newton's method. Learn the leaves first.
import { sum } from '../../core/game/scoring'
import { logistic, winFeatures } from '../../engine/computer/winChance'
import { builtLexicon, saveWeights } from './learning'
import { solve } from './linear'
import { FIRST_LEARNING_SEED } from './selfPlay'
import { winSamples } from './winSamples'

const GAMES = 3000
/** Past the games that the leaves and the outlook were learned from. */
const FIRST_SEED = 3 * FIRST_LEARNING_SEED
const STEPS = 12

const lexicon = builtLexicon('en')
const samples = Array.from({ length: GAMES }, (_, game) => winSamples(lexicon, FIRST_SEED + game)).flat()

function improved(weights: number[]): number[] {
  const equations = weights.map(() => new Float64Array(weights.length + 1))
  for (const { ahead, bag, result } of samples) {
    const features = winFeatures(ahead, bag)
    const chance = logistic(sum(features.map((amount, at) => amount * weights[at]!)))
    equations.forEach((equation, row) => {
      features.forEach((amount, column) => (equation[column]! += features[row]! * amount * chance * (1 - chance)))
      equation[weights.length]! += features[row]! * (result - chance)
    })
  }
  return solve(equations).map((change, at) => weights[at]! + change)
}

let weights = winFeatures(0, 0).map(() => 0)
for (let step = 0; step < STEPS; step++) weights = improved(weights)
await saveWeights('winWeights', { weights: weights.map((weight) => Math.round(weight * 100) / 100) })
