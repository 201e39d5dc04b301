// Learns the worth of leaves by self-play, from nothing, and writes engine/computer/leaveWeights.json.
//
//   npm run learn:leaves -- en fr
//
// A leave is worth the next turn's score above the average, plus the worth of the leave after that turn. Each round
// plays games with the weights so far, and solves for the weights that best make that true of its turns: least-squares
// temporal-difference learning.
import { RACK_SIZE } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import { isLanguage, LANGUAGES, type Language } from '../../core/languages/languages'
import { countWeights, featuresOf, type LeaveWeights } from '../../engine/computer/leaves'
import { byEquity } from '../../engine/computer/levels/expert'
import { searchContextOf } from '../../engine/computer/searchContext'
import type { Lexicon } from '../../engine/words/lexicon'
import { builtLexicon, leaveOf, saveWeights } from './learning'
import { solve } from './linear'
import { FIRST_LEARNING_SEED, playGame, type MoveChooser } from './selfPlay'

/** How many games each round plays. English, in which the levels are tuned, gets more. */
const gamesByRound = (language: Language): number[] => (language === 'en' ? [400, 1600, 8000] : [300, 700, 2500])

/** Draws weights towards zero as if by this many turns, which quiets the pairs that are seldom seen. */
const RIDGE = 150

function learnRound(lexicon: Lexicon, weights: LeaveWeights, firstSeed: number, games: number): LeaveWeights {
  const { tileSet } = lexicon
  // One more unknown follows the weights: the average score.
  const average = weights.length
  const equations = Array.from({ length: average + 1 }, () => new Float64Array(average + 2))
  weights.forEach((_, feature) => (equations[feature]![feature] = feature <= tileSet.alphabet.length ? 1 : RIDGE))

  function observe(leave: Tile[], score: number, next: number[]): void {
    const features = [...featuresOf(leave, tileSet), average]
    for (const feature of features) {
      const equation = equations[feature]!
      for (const other of features) equation[other]!++
      for (const other of next) equation[other]!--
      equation[average + 1]! += score
    }
  }

  const player: MoveChooser = (situation, random) => byEquity(searchContextOf(situation, lexicon, random), weights)
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    const leaves: Tile[][] = []
    for (const turn of playGame([player, player], lexicon, seed)) {
      const { seat, situation, before, after } = turn
      const leave = leaveOf(turn)
      if (leave.length === RACK_SIZE) break
      const previous = leaves[seat]
      if (previous) {
        // Draws are random, so the leave with its first few draws is as true a sample of that larger leave. Good play
        // alone would never show what it costs to keep bad tiles.
        const drawn = situation.rack.slice(0, RACK_SIZE - previous.length)
        const score = after.scores[seat]! - before.scores[seat]!
        const next = featuresOf(leave, tileSet)
        drawn.forEach((_, count) => observe([...previous, ...drawn.slice(0, count)], score, next))
      }
      leaves[seat] = leave
      if (after.bag.length === 0) break
    }
  }
  return solve(equations)
    .slice(0, average)
    .map((points) => Math.round(points * 10))
}

function learn(language: Language): LeaveWeights {
  const lexicon = builtLexicon(language)
  let weights: LeaveWeights = Array<number>(countWeights(lexicon.tileSet)).fill(0)
  let seed = FIRST_LEARNING_SEED
  for (const games of gamesByRound(language)) {
    weights = learnRound(lexicon, weights, seed, games)
    seed += games
    const tiles = [...lexicon.tileSet.alphabet, '_'].map((key, kind) => `${key} ${weights[kind]! / 10}`)
    console.log(`${language}, ${games} games: ${tiles.join(', ')}`)
  }
  return weights
}

const wanted = process.argv.slice(2)
const unknown = wanted.find((name) => !isLanguage(name))
if (unknown) throw new Error(`There is no language "${unknown}". There are: ${LANGUAGES.join(', ')}.`)
for (const language of LANGUAGES.filter((language) => wanted.length === 0 || wanted.includes(language))) {
  await saveWeights('leaveWeights', { [language]: learn(language) })
}
