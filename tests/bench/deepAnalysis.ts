// Times a deep analysis in the middle game on one thread, and judges its answers by many more deals than it took.
// Its argument is the number of positions. With `BESIDE`, another checkout answers the same questions in the same run.
import { sum } from '../../core/game/scoring'
import { RACK_SIZE } from '../../core/game/tiles'
import { candidateOf, identityOf, LISTED, questionOf } from '../../engine/adviser/question'
import { unseenTiles } from '../../engine/computer/equity'
import { simulate } from '../../engine/computer/simulation'
import { chooseMove } from '../../engine/computer/strategy'
import { lexiconOf, positionAt, seededRandom, selfPlay } from '../fixtures/practice'
import { importEach, processorMs } from './beside'
import { describeMachine } from './report'

const POSITIONS = Number(process.argv[2] ?? 40)
/** The stopping rule was chosen on games with seeds from 100 to 131. */
const FIRST_SEED = 5000
const DEALS_FOR_CHANCES = 1000
const DEALS_FOR_CHOICES = 3000

const lexicon = lexiconOf('en')
const checkouts = await importEach('engine/adviser/analyse.ts', 'tests/fixtures/practice.ts')
const mean = (numbers) => sum(numbers) / numbers.length
const rounded = (number) => Number(number.toFixed(2))

function withInterval(numbers) {
  const centre = mean(numbers)
  const error = Math.hypot(...numbers.map((number) => number - centre)) / numbers.length
  return `${centre.toFixed(3)} ± ${(1.96 * error).toFixed(3)}`
}

/** As a review asks it: a turn picked at random, with the move that a club player would have made. */
function questionFrom(seed) {
  const random = seededRandom(seed)
  const turns = [...selfPlay('en', seed)].filter(({ exchangeable }) => exchangeable > RACK_SIZE)
  const situation = turns[Math.floor(random() * turns.length)]
  const including = [chooseMove(situation, 'club', lexicon, random)]
  return { position: { ...positionAt(situation), lead: situation.lead }, options: { effort: 'deep', including } }
}

/** By a move's identity, its outcome over deals that no analysis has met. None is dropped. */
function reference(position, moves, deals) {
  const context = { ...questionOf(position, [], lexicon).context, random: seededRandom(deals) }
  const distinct = new Map(moves.map((move) => [identityOf(move), candidateOf(move, context)]))
  const candidates = [...distinct.values()]
  const rounds = [{ moves: candidates.length, deals }]
  const estimates = simulate(context, unseenTiles(context), candidates, { rounds, protect: candidates })
  return (move) => estimates.find(({ candidate }) => candidate === distinct.get(identityOf(move)))
}

function measure({ position, options }) {
  const answers = checkouts.map((checkout) => {
    let moves
    const ms = processorMs(() => ({ moves } = checkout.analyse(position, options, checkout.lexiconOf('en'))))
    return { ms, moves: moves.slice(0, LISTED) }
  })
  const listed = answers.flatMap(({ moves }) => moves)
  const chanceOf = reference(position, listed, DEALS_FOR_CHANCES)
  const choices = answers.map(({ moves }) => moves[0])
  const differ = new Set(choices.map(identityOf)).size > 1
  const [ours, theirs] = differ ? choices.map(reference(position, choices, DEALS_FOR_CHOICES)) : []
  return {
    answers: answers.map(({ ms, moves }) => ({
      ms,
      errors: moves.map((move) => 100 * (move.winChance - chanceOf(move).winChance)),
    })),
    differ,
    chance: differ ? 100 * (ours.winChance - theirs.winChance) : 0,
    gain: differ ? ours.gain - theirs.gain : 0,
  }
}

function summary(answers) {
  const times = answers.map(({ ms }) => Math.round(ms)).sort((a, b) => a - b)
  const [first, all] = [answers.map(({ errors }) => errors[0]), answers.flatMap(({ errors }) => errors)]
  const rootMeanSquare = (errors) => rounded(Math.hypot(...errors) / Math.sqrt(errors.length))
  return {
    'mean ms': Math.round(mean(times)),
    'median ms': times[times.length >> 1],
    'worst ms': times.at(-1),
    "best move's bias": rounded(mean(first)),
    "best move's error": rootMeanSquare(first),
    "listed moves' bias": rounded(mean(all)),
    "listed moves' error": rootMeanSquare(all),
  }
}

// The first analysis also compiles the code and indexes the words.
const { position, options } = questionFrom(FIRST_SEED - 1)
for (const checkout of checkouts) checkout.analyse(position, options, checkout.lexiconOf('en'))
const results = Array.from({ length: POSITIONS }, (_, index) => measure(questionFrom(FIRST_SEED + index)))

console.log(describeMachine())
console.log(`${POSITIONS} positions. Bias and error are of the chances shown, in percentage points.`)
console.table(
  Object.fromEntries(checkouts.map(({ name }, at) => [name, summary(results.map(({ answers }) => answers[at]))])),
)
if (checkouts.length > 1) {
  console.log(`The best move differs in ${results.filter(({ differ }) => differ).length}. Ours less theirs, at 95%:`)
  console.log(`${withInterval(results.map(({ chance }) => chance))} percentage points of the chance to win`)
  console.log(`${withInterval(results.map(({ gain }) => gain))} points of gain`)
}
