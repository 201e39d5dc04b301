// Times the computer's choice of move at every turn of seeded games, and plays its two levels against each other.
import { chooseMove } from '../../engine/computer/strategy'
import { shuffledBag, tileOf } from '../../engine/rules/bag'
import { TILE_SETS } from '../../engine/rules/languages'
import { deal, makeMove, seatToMove } from '../../engine/rules/referee'
import { lexiconOf, seededRandom, selfPlay } from '../fixtures/practice'
import { describeMachine, percentiles } from './report'

const GAMES = 50
const TARGET_P95_MS = 100

function timeChoices(language, lexicon) {
  const times = []
  for (let seed = 1; seed <= GAMES; seed++) {
    for (const situation of selfPlay(language, seed, lexicon)) {
      const start = performance.now()
      chooseMove(situation, 'strong', lexicon, () => 0)
      times.push(performance.now() - start)
    }
  }
  return times
}

function playLevels(language, lexicon) {
  const totals = { easy: 0, strong: 0, strongWins: 0 }
  for (let seed = 1; seed <= GAMES; seed++) {
    const random = seededRandom(seed)
    const levels = seed % 2 ? ['easy', 'strong'] : ['strong', 'easy']
    let game = deal(
      shuffledBag(TILE_SETS[language], random).map((key) => tileOf(TILE_SETS[language], key)),
      2,
    )
    while (!game.endBonuses) {
      const seat = seatToMove(game)
      const situation = {
        board: game.board,
        rack: game.racks[seat],
        exchangeable: 0,
        isBagEmpty: game.bag.length === 0,
      }
      game = makeMove(game, seat, chooseMove(situation, levels[seat], lexicon, random), lexicon)
    }
    const [easy, strong] = ['easy', 'strong'].map((level) => game.scores[levels.indexOf(level)])
    totals.easy += easy
    totals.strong += strong
    totals.strongWins += Number(strong > easy)
  }
  return {
    'easy mean': Math.round(totals.easy / GAMES),
    'strong mean': Math.round(totals.strong / GAMES),
    'strong wins': `${totals.strongWins} of ${GAMES}`,
  }
}

const speed = {}
const strength = {}
for (const language of ['en', 'es']) {
  const start = performance.now()
  const lexicon = lexiconOf(language)
  const loadMs = Math.round(performance.now() - start)
  speed[language] = { 'word list ms': loadMs, ...percentiles(timeChoices(language, lexicon)) }
  strength[language] = playLevels(language, lexicon)
}

console.log(describeMachine())
console.table(speed)
console.table(strength)
if (Object.values(speed).some((row) => row['p95 ms'] >= TARGET_P95_MS)) {
  console.error(`The 95th percentile is not under ${TARGET_P95_MS} ms`)
  process.exitCode = 1
}
