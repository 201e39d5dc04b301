// Main-thread time of 50 small boards on a page, beside 10 whole games. docs/maintainers/figures.md has the method.
import { chromium } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'
import { metersOf } from '../browser/support/costs'
import { hostHtml, ORIGIN, serve } from '../browser/support/hostPage'
import { longGame } from '../fixtures/longGame'
import { describeMachine } from './report'

const RUNS = Number(process.env.RUNS ?? 9)
// Large enough that every board and every game is on the screen, and so is painted.
const viewport = { width: 2000, height: 1500 }

const { state } = (await longGame()).at(-1)
const CASES = {
  '50 small boards': { count: 50, size: 'width:160px', mount: 'createBoard(box, { placedTiles: state.placedTiles })' },
  '10 whole games': { count: 10, size: 'width:390px;height:700px', mount: 'Wordify.createWordify(box, state)' },
}

const browser = await chromium.launch(launchOptions())

/** In a new context, so that no code is warm. The scripts have loaded before the clock starts. */
async function measure({ count, size, mount }) {
  const page = await browser.newPage({ viewport })
  const body = `<div style="display:flex;flex-wrap:wrap">${`<div class="box" style="${size}"></div>`.repeat(count)}</div>
    <script type="module">import { createBoard } from '/dist/viewer.js'
    const state = ${JSON.stringify(state)}
    window.mountAll = () => document.querySelectorAll('.box').forEach((box) => ${mount})</script>`
  await serve(page, { '/': hostHtml({ body }) })
  await page.goto(ORIGIN)
  const meters = await metersOf(page)
  await meters.painted()
  const used = await meters.during(() => meters.run('new Promise((done) => setTimeout(() => done(mountAll())))'))
  const tiles = await page.locator('[data-part=board] [data-part=tile]').count()
  if (tiles !== count * state.placedTiles.length) throw new Error(`Only ${tiles} tiles were drawn`)
  await page.close()
  return used
}

const runs = Object.fromEntries(Object.keys(CASES).map((name) => [name, []]))
for (let run = 0; run < RUNS; run++) for (const name in CASES) runs[name].push(await measure(CASES[name]))
await browser.close()

const median = (list, counter) => Math.round(list.map((used) => used[counter] * 1000).sort((a, b) => a - b)[RUNS >> 1])
const rows = Object.entries(runs).map(([name, list]) => ({
  name,
  'main thread ms': median(list, 'TaskDuration'),
  'script ms': median(list, 'ScriptDuration'),
  'style ms': median(list, 'RecalcStyleDuration'),
  'layout ms': median(list, 'LayoutDuration'),
}))
console.log(`${describeMachine()}. ${state.placedTiles.length} tiles on each board; the median of ${RUNS} runs.`)
console.table(rows)
console.log(`Boards over games: ${(rows[0]['main thread ms'] / rows[1]['main thread ms']).toFixed(2)}`)
