// What a review costs, beside the baseline engine's strong level on the same turns. See docs/review.md.
import { chromium } from '@playwright/test'
import { build } from 'esbuild'
import { chooseMove } from '../../engine/computer/strategy'
import { writeGcg } from '../../core/records/gcgWriter'
import { playOf } from '../../core/game/game'
import { launchOptions } from '../../scripts/chromium.mjs'
import { playGame } from '../../scripts/computer/selfPlay'
import { SITE, staticSite } from '../browser/support/staticSite'
import { lexiconOf, wordsOf } from '../fixtures/practice'
import { describeMachine } from './report'

const TURNS = 25
const GAMES = Number(process.env.GAMES ?? 5)

const lexicon = lexiconOf('en')
const sum = (values) => values.reduce((total, value) => total + value, 0)
const rounded = (value) => Number(value.toFixed(3))

/** Between club players, whose moves are mostly outside the best five, so that the review must also rate them. */
function* games() {
  const club = (situation, random) => chooseMove(situation, 'club', lexicon, random)
  for (let seed = 1; ; seed++) {
    const played = [...playGame([club, club], lexicon, seed)].slice(0, TURNS)
    if (played.length < TURNS) continue
    const turns = played.map(({ seat, situation, choice, before, after }) => ({
      ...choice,
      ...(choice.type === 'boardMove' && { play: playOf(after.board, { ...choice, words: [] }) }),
      seat,
      rack: { tiles: situation.rack, kind: 'whole' },
      score: after.scores[seat] - before.scores[seat],
      total: after.scores[seat],
    }))
    const gcg = writeGcg({ players: [{ name: 'north' }, { name: 'south' }], turns, tileSet: lexicon.tileSet })
    yield { gcg, situations: played.map(({ situation }) => situation) }
  }
}

const PAGE_SCRIPT = `
  import { readGcg } from './core/records/gcgReader'
  import { reviewRecord } from './layers/wordify/features/review/review'
  import { ENGLISH_TILES } from './core/languages/tileSets'
  import { createLexicon } from './tests/bench/baseline/firstEngine/lexicon'
  import { chooseStrongMove } from './tests/bench/baseline/firstEngine/strategy'

  const [{ createAdviser }, { createViewer }] = await Promise.all(['local', 'viewer'].map((name) => import('${SITE}dist/' + name + '.js')))
  const trie = createLexicon(await (await fetch('words.json')).json(), ENGLISH_TILES)
  const adviser = createAdviser({ language: 'en' })
  await adviser.hasWord('ready')
  let game, record, viewer

  window.steps = {
    prepare(next) {
      viewer?.unmount()
      game = next
      record = readGcg(game.gcg)
      viewer = createViewer('#game', { gcg: game.gcg, adviser })
    },
    strong: () => game.situations.forEach((situation) => chooseStrongMove(situation, trie)),
    async judge() {
      for await (const { verdict } of reviewRecord(record, adviser)) if (!verdict) throw new Error('No verdict')
    },
    show: () => new Promise((resolve) => {
      const root = document.querySelector('#game')
      new MutationObserver(() => root.querySelector('[data-loss]') && resolve()).observe(root, { childList: true, subtree: true })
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

/** Processor milliseconds on the page's thread and the worker's, and the page's longest task. */
async function traced(step) {
  await browser.startTracing(page, { categories: ['toplevel'] })
  // From a task of the page's own, as the trace leaves out what DevTools evaluates.
  await page.evaluate(`new Promise((done) => setTimeout(() => done(steps.${step}())))`)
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
  return { page: sum(onPage), worker: sum(tasksOf('DedicatedWorker thread')), longest: Math.max(...onPage) }
}

const runs = []
for (const game of games()) {
  await page.evaluate((next) => window.steps.prepare(next), game)
  await painted()
  // The first game only warms both engines up.
  if (runs.push({ strong: await traced('strong'), judge: await traced('judge'), show: await traced('show') }) > GAMES)
    break
}
console.log(`${describeMachine()}, Chromium ${browser.version()}`)
await browser.close()

const mean = (step, field) => sum(runs.slice(1).map((run) => run[step][field])) / GAMES
const strong = mean('strong', 'page')
function rowOf(step) {
  const [onPage, inWorker] = [mean(step, 'page'), mean(step, 'worker')]
  return {
    'worker ms': Math.round(inWorker),
    'page ms': Math.round(onPage),
    'longest page task ms': Math.round(mean(step, 'longest')),
    'ratio to strong': rounded((onPage + inWorker) / strong),
    'page share': rounded(onPage / (onPage + inWorker)),
  }
}
const rows = { 'the verdicts': rowOf('judge'), 'and drawing the review': rowOf('show') }
console.log(
  `The baseline engine's strong level takes ${Math.round(strong)} ms for ${TURNS} turns. Means of ${GAMES} games.`,
)
console.table(rows)
