// Main-thread time of the bundle beside a bare Vue page, and the view's other costs. docs/maintainers/figures.md has the method.
import { gzipSync } from 'node:zlib'
import { heapGrowth, painted, watchSquares } from '../browser/support/costs'
import { chat } from '../browser/support/frames'
import { settled } from '../browser/support/layout'
import { fingerOf, pointOf } from '../browser/support/pointers'
import { describeMachine } from './report'
import { browser, connect, median, milliseconds, pages, receive, repeated, rounded, turns, visit } from './visits'

const RUNS = Number(process.env.RUNS ?? 21)
const UPDATES = 6
const DRAG_STEPS = 60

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
