// Measures the word files, the computer's speed and the ladder of levels, against the baseline engine where
// there is one. `npm run bench:computer -- finder`, `-- speed`, `-- ladder` or `-- plain` runs one part.
// See docs/maintainers/figures.md.
import { readFileSync } from 'node:fs'
import { assess, bestMoves } from '../../engine/adviser/adviser'
import { LEVELS } from '../../engine/choices'
import { LANGUAGES } from '../../core/languages/languages'
import { bestByEquity, topByEquity } from '../../engine/computer/bestPlays'
import { leaveValuesOf } from '../../engine/computer/equity'
import { plainWeights } from '../../engine/computer/leaves'
import { byEquity } from '../../engine/computer/levels/expert'
import { strong } from '../../engine/computer/levels/strong'
import { forEachPlay } from '../../engine/computer/search'
import { searchContextOf } from '../../engine/computer/searchContext'
import { chooseMove } from '../../engine/computer/strategy'
import { TILE_SETS } from '../../core/languages/languages'
import { OFFENSIVE, ORDINARY } from '../../engine/words/graph'
import { lexiconFromBytes } from '../../engine/words/lexicon'
import { playGame } from '../../scripts/computer/selfPlay'
import { wordFile } from '../../scripts/words/wordFiles'
import { lexiconOf, positionAt, selfPlay, wordsOf } from '../fixtures/practice'
import { createLexicon as createTrie } from './baseline/firstEngine/lexicon'
import { chooseStrongMove } from './baseline/firstEngine/strategy'
import { processorMs } from './beside'
import { describeMachine, percentiles } from './report'

const TIMED_GAMES = 8
const FINDER_ROUNDS = 10
const GAMES_AGAINST_CLUB = 200
const GAMES_AGAINST_STRONG = 1000
const GAMES_WITH_PLAIN_LEAVES = 600

const TARGET_P95_MS = 100
const TARGET_LOAD_RATIO = 1 / 3
const TARGET_BEST_RATIO = 0.6
const TARGET_REVIEW_RATIO = 2
const TARGET_WINS_PERCENT = 55
const TARGET_MEANS = { easy: 170, casual: 260, club: 350, advanced: 430 }
const MEAN_TOLERANCE = 20

function expectThat(isMet, target) {
  if (isMet) return
  console.error(`Missed: ${target}`)
  process.exitCode = 1
}

function timed(work) {
  const start = performance.now()
  return [work(), performance.now() - start]
}

const mean = (numbers) => numbers.reduce((total, number) => total + number, 0) / numbers.length
const rounded = (number, places = 1) => Number(number.toFixed(places))
const playerOf = (level, lexicon) => (situation, random) => chooseMove(situation, level, lexicon, random)

const situationsIn = (language) =>
  Array.from({ length: TIMED_GAMES }, (_, game) => [...selfPlay(language, game + 1)]).flat()

/** The searches take turns, and each keeps its fastest round. The time for the best includes valuing the leaves. */
function measureFinder() {
  const searches = [
    ({ grid, rackIndex, lexicon }) => forEachPlay(grid, rackIndex, lexicon.graph, OFFENSIVE, () => {}),
    (context) => bestByEquity(context, OFFENSIVE, leaveValuesOf(context)),
    (context) => topByEquity(context, OFFENSIVE, leaveValuesOf(context), 5),
  ]
  const rows = {}
  for (const language of LANGUAGES) {
    const contexts = situationsIn(language).map((situation) => searchContextOf(situation, lexiconOf(language), () => 0))
    const rounds = Array.from({ length: FINDER_ROUNDS }, () =>
      searches.map((search) => processorMs(() => contexts.forEach(search)) / contexts.length),
    )
    const [listing, best, five] = searches.map((_, index) => Math.min(...rounds.map((round) => round[index])))
    rows[language] = {
      positions: contexts.length,
      'listing ms': rounded(listing, 3),
      'best ms': rounded(best, 3),
      'best to listing': rounded(best / listing, 2),
      'best five to listing': rounded(five / listing, 2),
    }
    expectThat(
      best / listing <= TARGET_BEST_RATIO,
      `${language}: the best move in ${TARGET_BEST_RATIO} of a listing's time`,
    )
  }
  console.table(rows)
}

function measureSpeed() {
  const lists = {}
  const choices = {}
  for (const language of LANGUAGES) {
    const bytes = readFileSync(wordFile(language))
    const words = wordsOf(language)
    const [lexicon, graphMs] = timed(() => lexiconFromBytes(bytes, language))
    const [trie, trieMs] = timed(() => createTrie(words, TILE_SETS[language]))
    const ratio = graphMs / trieMs
    lists[language] = {
      bytes: bytes.length,
      'ready ms': rounded(graphMs),
      'trie ms': rounded(trieMs),
      ratio: rounded(ratio, 2),
    }
    expectThat(ratio <= TARGET_LOAD_RATIO, `${language}: a ready list in a third of the trie's time`)

    const situations = situationsIn(language)
    // The first search of a list also indexes it.
    playerOf('strong', lexicon)(situations[0], () => 0)
    const timesOf = (player) => situations.map((situation) => timed(() => player(situation, () => 0.5))[1])
    const before = mean(timesOf((situation) => chooseStrongMove(situation, trie)))
    for (const level of language === 'en' ? LEVELS : ['expert']) {
      const times = timesOf(playerOf(level, lexicon))
      const row = { ...percentiles(times), 'mean to baseline': rounded(mean(times) / before, 2) }
      choices[`${language} ${level}`] = row
      // The expert's last few moves take longer by design.
      if (level === 'expert') continue
      expectThat(row['p95 ms'] < TARGET_P95_MS, `${language} ${level}: a 95th percentile under ${TARGET_P95_MS} ms`)
    }

    // A review asks two things of each turn: the best five, and how the move that was played ranks.
    const reviewTimes = timesOf((situation) => {
      const position = positionAt(situation)
      assess(position, bestMoves(position, 5, lexicon)[0], lexicon)
    })
    const reviewRatio = mean(reviewTimes) / before
    choices[`${language} adviser`] = { ...percentiles(reviewTimes), 'mean to baseline': rounded(reviewRatio, 2) }
    expectThat(reviewRatio <= TARGET_REVIEW_RATIO, `${language}: a review in twice the baseline's time`)
  }
  console.table(lists)
  console.table(choices)
}

/** Each bag is played twice, with the seats swapped. A draw is half a win. */
function playMatch(player, opponent, lexicon, games) {
  const pairs = Array.from({ length: games / 2 }, (_, pair) =>
    [0, 1].map((seat) => {
      const players = seat === 0 ? [player, opponent] : [opponent, player]
      const { scores } = [...playGame(players, lexicon, pair + 1)].at(-1).after
      const [own, other] = [scores[seat], scores[1 - seat]]
      return { own, other, win: (Math.sign(own - other) + 1) / 2 }
    }),
  )
  const byPair = (key) => pairs.map((pair) => mean(pair.map((game) => game[key])))
  const wins = mean(byPair('win'))
  const error = Math.sqrt(mean(byPair('win').map((win) => (win - wins) ** 2)) / pairs.length)
  return {
    games,
    'mean score': rounded(mean(byPair('own')), 0),
    "opponent's": rounded(mean(byPair('other')), 0),
    'wins %': rounded(100 * wins),
    '± (95%)': rounded(196 * error),
  }
}

function measureLadder() {
  const lexicon = lexiconOf('en')
  const ladder = {}
  for (const level of LEVELS) {
    const row = playMatch(playerOf(level, lexicon), playerOf('club', lexicon), lexicon, GAMES_AGAINST_CLUB)
    ladder[`${level} against club`] = row
    const target = TARGET_MEANS[level]
    expectThat(!target || Math.abs(row['mean score'] - target) <= MEAN_TOLERANCE, `${level}: a mean of about ${target}`)
  }
  const marks = lexicon.graph.marks.map((mark) => (mark === OFFENSIVE ? ORDINARY : mark))
  const strongWithEveryWord = playerOf('strong', { ...lexicon, graph: { ...lexicon.graph, marks } })
  const row = playMatch(playerOf('expert', lexicon), strongWithEveryWord, lexicon, GAMES_AGAINST_STRONG)
  ladder['expert against strong with every word'] = row
  expectThat(row['wins %'] >= TARGET_WINS_PERCENT, `expert: ${TARGET_WINS_PERCENT}% of games won`)
  console.table(ladder)
}

/** What a tile set with no learned weights loses, by playing English as if it were one. */
function measurePlainLeaves() {
  const lexicon = lexiconOf('en')
  const playerWith = (choose, weights) => (situation, random) =>
    choose(searchContextOf(situation, lexicon, random), weights)
  const plain = plainWeights(lexicon.tileSet)
  const match = (choose, opponent) =>
    playMatch(playerWith(choose, plain), playerWith(opponent), lexicon, GAMES_WITH_PLAIN_LEAVES)
  console.table({
    'plain strong against strong': match(strong, strong),
    'plain strong against learned equity': match(strong, byEquity),
    'plain equity against learned equity': match(byEquity, byEquity),
  })
}

console.log(describeMachine())
const parts = { finder: measureFinder, speed: measureSpeed, ladder: measureLadder, plain: measurePlainLeaves }
for (const part of process.argv[2] ? [process.argv[2]] : Object.keys(parts)) parts[part]()
