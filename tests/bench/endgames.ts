// Measures the endgame solver on solved positions, and on as many more from self-play as its argument says.
// See docs/maintainers/figures.md.
import { DEEP_ENDGAME, QUICK_ENDGAME, solveEndgame } from '../../engine/computer/endgame/solver'
import { endgameOf, selfPlayedEndgame, solvedEndgames } from '../fixtures/endgames'
import { lexiconOf } from '../fixtures/practice'
import { processorMs } from './beside'
import { describeMachine } from './report'

const FIRST_SEED = 1000
const TARGET_RATIO = 3
const TARGET_BEST_PERCENT = 90
const TARGET_LOSS = 1
const MUST_PROVE_MS = 1500

const mean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]
const rounded = (number) => Number(number.toFixed(2))

function expectThat(isMet, target) {
  if (isMet) return
  console.error(`Missed: ${target}`)
  process.exitCode = 1
}

function timed(position, budget) {
  let solution
  const ms = processorMs(() => (solution = solveEndgame(position, { budget })))
  return { ...solution, ms }
}

function measure(endgame) {
  const quick = timed(endgame.position, QUICK_ENDGAME)
  const deep = quick.isExact ? quick : timed(endgame.position, DEEP_ENDGAME)
  const { play } = quick.moves[0]
  const isChoice = (move) => JSON.stringify(move.play) === JSON.stringify(play)
  const choice =
    deep.moves.find(isChoice) ??
    solveEndgame(endgame.position, { budget: DEEP_ENDGAME, count: 1, including: [play] }).moves.find(isChoice)
  return { ...endgame, quick, deep, loss: (endgame.gain ?? deep.moves[0].gain) - choice.gain }
}

function summary(results) {
  const figures = (effort) => ({
    [`${effort} proves`]: results.filter((result) => result[effort].isExact).length,
    [`${effort} median ms`]: Math.round(median(results.map((result) => result[effort].ms))),
    [`${effort} worst ms`]: Math.round(Math.max(...results.map((result) => result[effort].ms))),
  })
  const bestPercent = rounded(100 * mean(results.map(({ loss }) => Number(loss <= 0))))
  const meanLoss = rounded(mean(results.map(({ loss }) => loss)))
  expectThat(bestPercent >= TARGET_BEST_PERCENT, 'quick finds the best move in 90% of positions')
  expectThat(meanLoss < TARGET_LOSS, 'quick loses under a point on average')
  return { positions: results.length, bestPercent, meanLoss, ...figures('quick'), ...figures('deep') }
}

console.log(describeMachine())
const solved = solvedEndgames().map(measure)
const ratio = median(solved.map(({ deep, solverMs }) => deep.ms / solverMs))
console.log('Solved', { ...summary(solved), medianRatio: rounded(ratio) })
expectThat(ratio <= TARGET_RATIO, "a proof in three times MAGPIE's time")
for (const { rack, deep, gain, solverMs } of solved) {
  expectThat(deep.isExact ? deep.moves[0].gain === gain : solverMs > MUST_PROVE_MS, `${rack} is proved to gain ${gain}`)
}

const played = Array.from({ length: Number(process.argv[2] ?? 0) }, (_, index) => {
  const { board, racks } = selfPlayedEndgame('en', FIRST_SEED + index)
  return measure({ position: endgameOf(board, racks, lexiconOf('en')) })
})
if (played.length > 0) console.log('Self-played', summary(played))
console.log(`Most memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`)
