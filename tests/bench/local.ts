// What a local game downloads, how soon its words are ready, which thread does its work, and the memory of a deep
// analysis. See docs/maintainers/figures.md.
import { chromium } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { transformWithEsbuild } from 'vite'
import wordListPath from 'word-list'
import { positionOf } from '../../core/game/board'
import { turnsToReview } from '../../layers/wordify/features/review/review'
import { launchOptions } from '../../scripts/chromium.mjs'
import { SITE, staticSite } from '../browser/support/staticSite'
import { solvedEndgames } from '../fixtures/endgames'
import { describeMachine } from './report'

const RUNS = Number(process.env.RUNS ?? 9)
const OPTIONS = { language: 'en', seats: ['human', 'bot'], level: 'expert' }

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const sum = (values) => values.reduce((total, value) => total + value, 0)
const rounded = (value) => Number(value.toFixed(2))

const TRIE = 'tests/bench/baseline/firstEngine/trie.ts'
const baselineTrie = await transformWithEsbuild(readFileSync(TRIE, 'utf8'), TRIE)
const FILES = {
  'bare.html': '<!doctype html><title>No view</title>',
  'list.txt': readFileSync(wordListPath),
  'trie.js': `${baselineTrie.code}
    onmessage = async ({ data }) => {
      new Trie((await data.text()).split('\\n').map((word) => word.toUpperCase()))
      postMessage('built')
    }
    postMessage('started')`,
}

const browser = await chromium.launch(launchOptions())

/** Each visit has a new context, so no code is cached or warm. */
async function visit(measure) {
  const context = await browser.newContext()
  const site = await staticSite(context, OPTIONS, FILES)
  const page = await context.newPage()
  await page.goto(`${SITE}bare.html`)
  // tsx names the functions that it compiles with this helper, and they are sent to the page.
  await page.evaluate('window.__name = (named) => named')
  const result = await measure(page, site)
  await context.close()
  return result
}

// Both run from a downloaded file going to a started worker, until that worker answers.
async function timeBaselineTrie() {
  const [list, worker] = [await (await fetch('list.txt')).blob(), new Worker('trie.js', { type: 'module' })]
  const answer = () => new Promise((resolve) => (worker.onmessage = resolve))
  await answer()
  const start = performance.now()
  worker.postMessage(list)
  await answer()
  return performance.now() - start
}

async function timeOurWords(options) {
  const { postMessage } = Worker.prototype
  const time = new Promise((resolve) => {
    Worker.prototype.postMessage = function (message) {
      const start = performance.now()
      if (message.method === 'load') this.addEventListener('message', () => resolve(performance.now() - start))
      postMessage.call(this, message)
    }
  })
  await (await import('./dist/local.js')).openLocalTable(options)
  return time
}

/** A whole game between two experts, watched by a listener that does nothing. */
async function watchGame(options) {
  const table = await (await import('./dist/local.js')).openLocalTable({ ...options, seats: ['bot', 'bot'] })
  await new Promise((resolve) =>
    table.transport.connect({ onState() {}, onFrame: (frame) => frame.includes('gameFinished') && resolve() }),
  )
  return table.fullRecord()
}

/** Processor time and the longest task on the page's thread and the worker's, from a trace. */
async function threadsDuringGame(page) {
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] })
  await page.evaluate(watchGame, OPTIONS)
  const { traceEvents } = JSON.parse(await browser.stopTracing())
  const threadsNamed = (name) => traceEvents.filter((event) => event.name === 'thread_name' && event.args.name === name)
  const [worker] = threadsNamed('DedicatedWorker thread')
  const main = threadsNamed('CrRendererMain').find(({ pid }) => pid === worker.pid)
  const rowOf = (thread) => {
    const tasks = traceEvents
      .filter(
        ({ name, pid, tid }) => name === 'ThreadControllerImpl::RunTask' && pid === thread.pid && tid === thread.tid,
      )
      .map(({ tdur = 0 }) => tdur / 1000)
    return { 'processor ms': rounded(sum(tasks)), 'longest task ms': rounded(Math.max(...tasks)) }
  }
  return { page: rowOf(main), worker: rowOf(worker) }
}

async function analyseDeeply(position) {
  const adviser = (await import('./dist/local.js')).createAdviser({ language: 'en' })
  return (await adviser.analyse(position, { effort: 'deep' })).method
}

/** How far the page's process grows, at its peak, for one deep analysis in a new worker. Linux keeps the figures. */
async function memoryOfAnalysis(page, { board, rack, tilesRemaining }) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
  const renderers = processInfo.filter(({ type }) => type === 'renderer')
  const megabytes = (field) =>
    sum(renderers.map(({ id }) => readFileSync(`/proc/${id}/status`, 'utf8').match(`${field}:\\s*(\\d+)`)[1] / 1024))
  const placedTiles = board.flatMap((tile, square) => (tile ? { position: positionOf(square), tile } : []))
  const before = megabytes('VmRSS')
  const method = await page.evaluate(analyseDeeply, { placedTiles, rack, tilesRemaining })
  return { 'in the bag': tilesRemaining, method, 'peak MB': Math.round(megabytes('VmHWM') - before) }
}

const downloads = await visit(async (page, site) => {
  await page.evaluate(timeOurWords, OPTIONS)
  return site.requested.filter((path) => path.startsWith('dist/'))
})
const sizes = downloads.map((file) => {
  const bytes = readFileSync(file)
  return { file, bytes: bytes.length, gzipped: gzipSync(bytes, { level: 9 }).length }
})

const times = { trie: [], ours: [] }
for (let run = 0; run < RUNS; run++) {
  times.trie.push(await visit((page) => page.evaluate(timeBaselineTrie)))
  times.ours.push(await visit((page) => page.evaluate(timeOurWords, OPTIONS)))
}
const threads = await visit(threadsDuringGame)

const turns = turnsToReview(await visit((page) => page.evaluate(watchGame, OPTIONS)))
const endgame = turns.findIndex(({ tilesRemaining }) => !tilesRemaining)
const [hardest] = solvedEndgames().sort((a, b) => b.solverMs - a.solverMs)
const hardEndgame = { board: hardest.board, rack: hardest.racks[0], tilesRemaining: 0 }
const memory = []
for (const position of [turns[endgame >> 1], turns[endgame - 1], turns[endgame], hardEndgame])
  memory.push(await visit((page) => memoryOfAnalysis(page, position)))

console.log(`${describeMachine()}, Chromium ${browser.version()}`)
await browser.close()

console.log('\nWhat an English game adds to the view.')
const total = (column) => sum(sizes.map((size) => size[column]))
console.table([...sizes, { file: 'all', bytes: total('bytes'), gzipped: total('gzipped') }])

console.log(`\nA ready list, median of ${RUNS}.`)
const [trie, ours] = [times.trie, times.ours].map(median)
console.table([{ 'baseline trie ms': rounded(trie), 'word graph ms': rounded(ours), ratio: rounded(ours / trie) }])

console.log('\nA whole game between two experts, with no view.')
console.table(threads)

console.log('\nA deep analysis, at three stages of such a game and in the hardest solved endgame.')
console.table(memory)
