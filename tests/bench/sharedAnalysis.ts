// A deep analysis in a browser that is told how many cores it has, from the question to the answer, with new workers.
// The busiest worker's processor time is the least that it could take with a free core for each. With `BESIDE`, another
// checkout's build is measured in the same run.
import { chromium } from '@playwright/test'
import { join } from 'node:path'
import { sum } from '../../core/game/scoring'
import { launchOptions } from '../../scripts/chromium.mjs'
import { SITE, staticSite } from '../browser/support/staticSite'
import { positionAt, selfPlay } from '../fixtures/practice'
import { describeMachine } from './report'

const FIRST_SEED = 6000
const TURNS = [3, 7, 11, 15]
const { BESIDE } = process.env

const setups = {
  '1 core': { cores: 1 },
  '2 cores': { cores: 2 },
  '4 cores': { cores: 4 },
  ...(BESIDE && { beside: { cores: 4, checkout: BESIDE } }),
}
const browser = await chromium.launch(launchOptions())

async function analyseDeeply({ position, cores }) {
  Object.defineProperty(navigator, 'hardwareConcurrency', { value: cores })
  const adviser = (await import('./dist/local.js')).createAdviser({ language: 'en' })
  const start = performance.now()
  const analysis = await adviser.analyse(position, { effort: 'deep' })
  return { answer: JSON.stringify(analysis), clockMs: performance.now() - start }
}

/** Each worker's processor time, from its first traced event to its last. */
function workerTimes(traceEvents) {
  return traceEvents
    .filter(({ name, args }) => name === 'thread_name' && args.name === 'DedicatedWorker thread')
    .map((thread) => {
      const events = traceEvents.filter(({ pid, tid, tts }) => tts && pid === thread.pid && tid === thread.tid)
      return (Math.max(...events.map(({ tts, tdur = 0 }) => tts + tdur)) - events[0].tts) / 1000
    })
}

async function measure(position, { cores, checkout }) {
  const context = await browser.newContext()
  await staticSite(context, {}, { 'index.html': '<!doctype html><title>No view</title>' })
  if (checkout) {
    await context.route(`${SITE}dist/**`, (route) =>
      route.fulfill({ path: join(checkout, route.request().url().slice(SITE.length)) }),
    )
  }
  const page = await context.newPage()
  await page.goto(SITE)
  await browser.startTracing(page, { categories: ['toplevel'] })
  const result = await page.evaluate(analyseDeeply, { position, cores })
  const times = workerTimes(JSON.parse(await browser.stopTracing()).traceEvents)
  await context.close()
  return { ...result, workers: times.length, busiestMs: Math.max(...times), allMs: sum(times) }
}

const results = Object.fromEntries(Object.keys(setups).map((name) => [name, []]))
for (const [index, turn] of TURNS.entries()) {
  const situation = [...selfPlay('en', FIRST_SEED + index)][turn]
  const position = { ...positionAt(situation), lead: situation.lead }
  for (const [name, setup] of Object.entries(setups)) results[name].push(await measure(position, setup))
}
console.log(`${describeMachine()}, Chromium ${browser.version()}. Means of ${TURNS.length} positions.`)
await browser.close()

function summary(runs) {
  const mean = (key) => Math.round(sum(runs.map((run) => run[key])) / runs.length)
  return {
    workers: mean('workers'),
    'busiest worker ms': mean('busiestMs'),
    'all workers ms': mean('allMs'),
    'by the clock ms': mean('clockMs'),
    'answers as on 1 core': runs.every(({ answer }, at) => answer === results['1 core'][at].answer),
  }
}
console.table(Object.fromEntries(Object.entries(results).map(([name, runs]) => [name, summary(runs)])))
