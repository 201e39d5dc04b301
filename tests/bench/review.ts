// What a quick review of a whole game costs, beside one by `bestMoves` alone. See docs/maintainers/figures.md.
import { chromium } from '@playwright/test'
import { build } from 'esbuild'
import { launchOptions } from '../../scripts/chromium.mjs'
import { SITE, staticSite } from '../browser/support/staticSite'
import { playedGame } from '../fixtures/playedGame'
import { wordsOf } from '../fixtures/practice'
import { describeMachine } from './report'

const GAMES = Number(process.env.GAMES ?? 5)

const sum = (values) => values.reduce((total, value) => total + value, 0)
const rounded = (value) => Number(value.toFixed(3))

const PAGE_SCRIPT = `
  import { readGcg } from './core/records/gcgReader'
  import { judgeTurns, turnsToReview } from './layers/wordify/features/review/review'
  import { ENGLISH_TILES } from './core/languages/tileSets'
  import { createLexicon } from './tests/bench/baseline/firstEngine/lexicon'
  import { chooseStrongMove } from './tests/bench/baseline/firstEngine/strategy'

  const [{ createAdviser }, { createViewer }] = await Promise.all(['local', 'viewer'].map((name) => import('${SITE}dist/' + name + '.js')))
  const trie = createLexicon(await (await fetch('words.json')).json(), ENGLISH_TILES)
  const adviser = createAdviser({ language: 'en' })
  await adviser.hasWord('ready')
  let game, record, viewer

  async function judge(adviser) {
    const [start, arrivals] = [performance.now(), []]
    function onJudged({ verdict }) {
      if (!verdict) throw new Error('No verdict')
      arrivals.push(performance.now() - start)
    }
    await judgeTurns(turnsToReview(record), { adviser, tiles: record.tileSet, onJudged })
    return { first: arrivals[0], last: arrivals.at(-1) }
  }

  window.steps = {
    prepare(next) {
      viewer?.unmount()
      game = next
      record = readGcg(game.gcg)
      viewer = createViewer('#game', { gcg: game.gcg, adviser })
    },
    strong: () => game.situations.forEach((situation) => chooseStrongMove(situation, trie)),
    byEquity: () => judge({ ...adviser, analyse: undefined }),
    quick: () => judge(adviser),
    show: () => new Promise((resolve) => {
      const root = document.querySelector('#game')
      new MutationObserver(() => root.querySelector('[data-part=review] [data-part=export]') && resolve()).observe(root, { childList: true, subtree: true })
      root.querySelector('[data-part=open-review]').click()
    }),
  }`

const script = await build({
  stdin: { contents: PAGE_SCRIPT, resolveDir: '.' },
  bundle: true,
  format: 'esm',
  write: false,
})
const browser = await chromium.launch(launchOptions())
const context = await browser.newContext({ viewport: { width: 1366, height: 768 } })
await staticSite(
  context,
  {},
  {
    'index.html':
      '<!doctype html><link rel="stylesheet" href="dist/wordify-ui.css"><div id="game"></div><script type="module" src="start.js"></script>',
    'start.js': script.outputFiles[0].text,
    'words.json': JSON.stringify(wordsOf('en')),
  },
)
const page = await context.newPage()
await page.goto(SITE)
await page.waitForFunction(() => 'steps' in window, null, { polling: 200 })

const painted = () => page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))')

/** Processor milliseconds on the page's thread and the workers', the page's longest task, and when verdicts came. */
async function traced(step) {
  await browser.startTracing(page, { categories: ['toplevel'] })
  // From a task of the page's own, as the trace leaves out what DevTools evaluates.
  const arrivals = await page.evaluate(`new Promise((done) => setTimeout(() => done(steps.${step}())))`)
  await painted()
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const tasksOf = (threadName) => {
    const threads = traceEvents.filter(({ name, args }) => name === 'thread_name' && args.name === threadName)
    return traceEvents
      .filter(({ name }) => name === 'ThreadControllerImpl::RunTask')
      .filter((task) => threads.some(({ pid, tid }) => pid === task.pid && tid === task.tid))
      .map(({ tdur = 0 }) => tdur / 1000)
  }
  const onPage = tasksOf('CrRendererMain')
  return {
    ...arrivals,
    page: sum(onPage),
    worker: sum(tasksOf('DedicatedWorker thread')),
    longest: Math.max(...onPage),
  }
}

const runs = []
// The first game only warms the engines up.
for (let seed = 1; seed <= GAMES + 1; seed++) {
  await page.evaluate((next) => window.steps.prepare(next), playedGame(seed))
  await painted()
  const run = {}
  for (const step of ['strong', 'byEquity', 'quick', 'show']) run[step] = await traced(step)
  runs.push(run)
}
console.log(`${describeMachine()}, Chromium ${browser.version()}`)
await browser.close()

const mean = (step, field) => sum(runs.slice(1).map((run) => run[step][field])) / GAMES
const costOf = (step) => mean(step, 'page') + mean(step, 'worker')
const rowOf = (step) => ({
  'workers ms': Math.round(mean(step, 'worker')),
  'page ms': Math.round(mean(step, 'page')),
  'longest page task ms': Math.round(mean(step, 'longest')),
  'ratio to bestMoves': rounded(costOf(step) / costOf('byEquity')),
  'ratio to strong': rounded(costOf(step) / costOf('strong')),
  ...(step !== 'show' && {
    'first verdict ms': Math.round(mean(step, 'first')),
    'last verdict ms': Math.round(mean(step, 'last')),
  }),
})
console.log(
  `The baseline engine's strong level takes ${Math.round(costOf('strong'))} ms a game. Means of ${GAMES} games.`,
)
console.table({ 'by bestMoves alone': rowOf('byEquity'), quick: rowOf('quick'), 'quick, and drawn': rowOf('show') })
