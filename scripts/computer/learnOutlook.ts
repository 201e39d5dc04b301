// Learns what equity leaves out (engine/computer/outlook.ts) by self-play, and writes outlookWeights.json beside it.
//
// After a move, the mover stands to gain the worth of its own leave and outlook, less the worth of the other player's
// leave. That must equal the loss of the reply's score and of all that the other player then stands to gain. The
// weights that best make it so are found as those of the leaves are, so learn the leaves first.
import { leaveWeightsOf, leaveValue } from '../../engine/computer/leaves'
import { byEquity } from '../../engine/computer/levels/expert'
import { gridOf } from '../../engine/computer/grid'
import { keptWithout } from '../../engine/computer/rackIndex'
import { outlookAfter, type Outlook } from '../../engine/computer/outlook'
import { searchContextOf } from '../../engine/computer/searchContext'
import { builtLexicon, leaveOf, saveWeights } from './learning'
import { solve } from './linear'
import { FIRST_LEARNING_SEED, playGame, type PlayedTurn, type MoveChooser } from './selfPlay'

const GAMES = 5000
/** Past the games that the leaves were learned from. */
const FIRST_SEED = 2 * FIRST_LEARNING_SEED
const RIDGE = 30

const lexicon = builtLexicon('en')
const { tileSet } = lexicon

interface Sample extends Outlook {
  turn: PlayedTurn
  worth: number
}

function sampleOf(turn: PlayedTurn): Sample {
  const leave = leaveOf(turn)
  const context = searchContextOf(turn.situation, lexicon, () => 0)
  const kept = context.rackIndex.all ^ keptWithout(context.rackIndex, leave)!
  const laid = turn.choice.type === 'boardMove' ? turn.choice.placements.length : 0
  const outlook = outlookAfter(context)(gridOf(turn.after.board, tileSet, context.rules), laid, kept)
  return { ...outlook, turn, worth: leaveValue(leave, tileSet, leaveWeightsOf(tileSet)) }
}

const equations: Float64Array[] = []

/** `features` and those that follow, times the weights, should come to `points`. */
function observe(features: number[], following: number[], points: number): void {
  features.forEach((amount, row) => {
    const equation = (equations[row] ??= new Float64Array(features.length + 1).fill(RIDGE, row, row + 1))
    if (amount === 0) return
    features.forEach((other, column) => (equation[column]! += amount * (other + (following[column] ?? 0))))
    equation[features.length]! += amount * points
  })
}

const player: MoveChooser = (situation, random) => byEquity(searchContextOf(situation, lexicon, random))
let sharedCount = 0
for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
  const turns = [...playGame([player, player], lexicon, seed)]
  const withBag = turns.filter(({ before }) => before.bag.length > 0)
  if (withBag.some(({ choice }) => choice.type === 'pass')) continue
  const samples = withBag.map(sampleOf)
  const features = samples.map(({ shared, own }, at) => [
    ...shared,
    ...own.map((amount, index) => amount - (samples[at - 1]?.own[index] ?? 0)),
  ])
  const leavesAfter = (at: number): number => samples[at]!.worth - (samples[at - 1]?.worth ?? 0)
  samples.forEach(({ turn: { seat, after }, shared }, at) => {
    const reply = samples[at + 1]
    const later = (reply?.turn ?? turns.at(-1)!).after.scores
    const gained = later[seat]! - after.scores[seat]! - (later[1 - seat]! - after.scores[1 - seat]!)
    observe(features[at]!, features[at + 1] ?? [], gained - leavesAfter(at) - (reply ? leavesAfter(at + 1) : 0))
    sharedCount = shared.length
  })
}

const weights = solve(equations).map((points) => Math.round(points * 100) / 100)
await saveWeights('outlookWeights', { shared: weights.slice(0, sharedCount), own: weights.slice(sharedCount) })
