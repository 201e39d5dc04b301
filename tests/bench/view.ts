// Main-thread time of the bundle beside a bare Vue page, and the view's other costs. docs/performance.md has the method.
import { chromium } from '@playwright/test'
import { gzipSync } from 'node:zlib'
import { launchOptions } from '../../scripts/chromium.mjs'
import { heapGrowth, metersOf, painted, watchSquares } from '../browser/support/costs'
import { chat } from '../browser/support/frames'
import { settled } from '../browser/support/layout'
import { fingerOf, pointOf } from '../browser/support/pointers'
import { longGame } from '../fixtures/longGame'
import { servePages } from './pages'
import { describeMachine } from './report'

const RUNS = Number(process.env.RUNS ?? 21)
const UPDATES = 6
const DRAG_STEPS = 60
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true }

const turns = await longGame()
const pages = await servePages(turns[14].state)
const browser = await chromium.launch(launchOptions())

const milliseconds = ({ TaskDuration }) => TaskDuration * 1000
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const rounded = (value) => Number(value.toFixed(2))

/** Each visit has a new context, so no code is cached or warm. */
async function visit(name, measure) {
  const page = await browser.newPage(PHONE)
  const meters = await metersOf(page)
  await page.goto(pages.urlOf(name))
  await meters.painted()
  const load = milliseconds(await meters.read())
  const result = await measure(page, meters, load)
  await page.close()
  return result
}

async function dragStep(page, meters) {
  const finger = await fingerOf(page)
  const board = await page.locator('[data-part=board]').boundingBox()
  const at = (step) => ({ x: board.x + 30 + 5 * step, y: board.y + 330 - 4 * step })
  await finger.carry(await pointOf(page.locator('[data-part=rack] [data-part=tile]').first()), at(0))
  await painted(page)
  await settled(page)
  const used = await meters.during(async () => {
    for (let step = 1; step <= DRAG_STEPS; step++) await finger.move(at(step))
  })
  await finger.touch('touchCancel')
  await painted(page)
  return milliseconds(used) / DRAG_STEPS
}

/** The part of the update that the baseline has too. */
async function boardUpdate(page, meters) {
  await page.evaluate(
    `window.next = ${JSON.stringify({ ...turns[14].state, placedTiles: turns[30].state.placedTiles })}; 0`,
  )
  return {
    'updateState of the board alone': milliseconds(await meters.during(() => meters.run('game.updateState(next); 0'))),
  }
}

async function compared(page, meters, load) {
  const toPaint = await page.evaluate('paintedAt')
  await page.evaluate(`window.states = ${JSON.stringify({ 14: turns[14].state, 30: turns[30].state })}; 0`)
  const updates = await repeated(UPDATES, async () => {
    await settled(page)
    const used = await meters.during(() => meters.run('game.updateState(states[30]); 0'))
    await meters.during(() => meters.run('game.updateState(states[14]); 0'))
    return used
  })
  return {
    'page load, 14 moves': load,
    'the same load, on the clock': toPaint,
    'updateState, 14 to 30 moves': milliseconds(updates[0]),
    'its style and layout alone': (updates[0].RecalcStyleDuration + updates[0].LayoutDuration) * 1000,
    'the same update, repeated': median(updates.slice(1).map(milliseconds)),
    'one step of a touch drag': await dragStep(page, meters),
  }
}

/** Remounts the game on a transport in the page, which `feed` gives frames to, each in a task of its own. */
async function connect(page, initialise) {
  await page.evaluate(`{
    game.unmount()
    const channel = new MessageChannel()
    let listener
    window.feed = (frames) => new Promise((resolve) => {
      channel.port2.onmessage = ({ data }) => (data ? listener.onFrame(data) : resolve())
      for (const frame of [...frames, '']) channel.port1.postMessage(frame)
    })
    const connect = (given) => (listener = given).onState('connected')
    const transport = { connect, send() {}, reconnect() {}, disconnect() {} }
    game = Wordify.createWordify('#game', { initialState: ${JSON.stringify(turns[0].state)}, transport, gameId: 'bench' })
  }`)
  await receive(page, [initialise]).then((feed) => feed())
  await painted(page)
  await settled(page)
}

/** Puts frames in the page, and returns the function that delivers them. */
async function receive(page, frames) {
  await page.evaluate(`window.waiting = ${JSON.stringify(frames.map((frame) => JSON.stringify(frame)))}; 0`)
  return () => page.evaluate('feed(waiting)')
}

async function liveMove(page, meters) {
  await connect(page, turns[13].initialise)
  await watchSquares(page)
  const used = await meters.during(await receive(page, [turns[14].move]))
  return { time: milliseconds(used), squares: await page.evaluate('touched.size') }
}

const joinWith = (count) => async (page, meters) => {
  await connect(page, turns[14].initialise)
  await page.locator('[data-part=open-chat]').tap()
  await settled(page)
  const backlog = Array.from({ length: count }, (_, index) => chat(index + 1, `line ${index + 1}`))
  const feed = await receive(page, backlog)
  const isShown = `document.querySelector('[data-part=chat-message]:last-of-type')?.textContent.endsWith(' ${count}')`
  return milliseconds(await meters.during(() => feed().then(() => page.waitForFunction(isShown))))
}

async function repeated(runs, measure) {
  const results = []
  for (let run = 0; run < runs; run++) results.push(await measure(run))
  return results
}

const runs = await repeated(RUNS, async (run) => {
  const times = {}
  for (const name of run % 2 ? ['ours', 'baseline'] : ['baseline', 'ours'])
    times[name] = { ...(await visit(name, compared)), ...(await visit(name, boardUpdate)) }
  return times
})
console.log(`${describeMachine()}, Chromium ${browser.version()}, medians of ${RUNS} runs`)
console.table(
  Object.fromEntries(
    Object.keys(runs[0].ours).map((measure) => {
      const [ours, baseline] = ['ours', 'baseline'].map((name) => median(runs.map((run) => run[name][measure])))
      return [measure, { 'ours ms': rounded(ours), 'baseline ms': rounded(baseline), ratio: rounded(ours / baseline) }]
    }),
  ),
)

const moves = await repeated(5, () => visit('ours', liveMove))
const [script, styles] = Object.values(pages.builds.ours).map((file) => gzipSync(file, { level: 9 }).length)
console.table({
  'script + styles, gzip -9': `${script} + ${styles} = ${script + styles} bytes`,
  'elements, 14 moves': await visit('ours', (page) => page.locator('.wordify, .wordify *').count()),
  'heap, 40 to 80 mounts': `${await visit('ours', (page) => heapGrowth(page, { initialState: turns[14].state }))} bytes`,
  'one live move': `${rounded(median(moves.map(({ time }) => time)))} ms, ${moves[0].squares} squares touched`,
  'joining, 1,000 messages': `${rounded(median(await repeated(5, () => visit('ours', joinWith(1000)))))} ms`,
  'joining, 10,000 messages': `${rounded(median(await repeated(5, () => visit('ours', joinWith(10_000)))))} ms`,
})
await browser.close()
pages.close()
