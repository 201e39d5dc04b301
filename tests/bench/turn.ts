// What a player waits for in the course of a turn. With `BESIDE`, another checkout's bundle is measured in the same run.
import { painted } from '../browser/support/costs'
import { settled } from '../browser/support/layout'
import { viewOf } from '../browser/support/view'
import { describeMachine } from './report'
import { browser, connect, median, milliseconds, pages, receive, repeated, rounded, turns, visit } from './visits'

const RUNS = Number(process.env.RUNS ?? 11)
const SLOWDOWN = 4
const LATE_MOVES = [25, 26, 27, 28, 29, 30]

async function mountOnCallbacks(page, state) {
  await page.evaluate(`{
    game.unmount()
    const onMove = () => new Promise(() => {})
    game = Wordify.createWordify('#game', { initialState: ${JSON.stringify(state)}, onMove, onChat() {}, gameId: 'bench' })
  }`)
  await painted(page)
  await settled(page)
}

/** The median cost of the game's last moves. `prepare` puts one in the page, and returns what delivers it. */
async function lateMove(page, meters, prepare) {
  const times = []
  for (const count of LATE_MOVES) {
    times.push(milliseconds(await meters.during(await prepare(turns[count]))))
    await settled(page)
  }
  return median(times)
}

async function moveByState(page, meters) {
  await mountOnCallbacks(page, turns[LATE_MOVES[0] - 1].state)
  return lateMove(page, meters, async ({ state }) => {
    await page.evaluate(`window.next = ${JSON.stringify(state)}; 0`)
    return () => page.evaluate('void game.updateState(next)')
  })
}

async function moveBySocket(page, meters) {
  await connect(page, turns[LATE_MOVES[0] - 1].initialise)
  return lateMove(page, meters, ({ move }) => receive(page, [move]))
}

/** From the finger's lifting to the next paint, on the clock, each for the first time since the page loaded. */
async function presses(page) {
  await mountOnCallbacks(page, turns.at(-1).state)
  await page.evaluate(`addEventListener('pointerup', ({ timeStamp }) => {
    window.waited = new Promise((resolve) =>
      setTimeout(() => requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)))))
  }, true)`)
  const devtools = await page.context().newCDPSession(page)
  const view = viewOf(page)
  async function press(target) {
    await settled(page)
    const { x, y, width, height } = await target.boundingBox()
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
    await page.touchscreen.tap(x + width / 2, y + height / 2)
    const waited = await page.evaluate('waited')
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 })
    return waited
  }
  const times = {
    'a press on a square': await press(page.locator('[data-square]:not(:has([data-part=tile]))').first()),
    'a press on a tile': await press(view.part('rack').locator('[data-part=tile]:not([data-blank])').first()),
    Submit: await press(view.part('submit')),
  }
  for (const panel of ['scores', 'history', 'chat']) {
    times[`opening the ${panel}`] = await press(view.part(`open-${panel}`))
    await page.keyboard.press('Escape')
    await page.waitForFunction('!history.state?.wordify?.length')
  }
  return times
}

const startUp = (name) => visit(name, (page, meters, load) => load)

async function measure(name) {
  return {
    'start-up': await startUp(name),
    'start-up of bare Vue': await startUp('baseline'),
    'a late move, by updateState': await visit(name, moveByState),
    'a late move, by socket': await visit(name, moveBySocket),
    ...(await visit(name, presses)),
  }
}

const names = Object.keys(pages.builds).filter((name) => name !== 'baseline')
const runs = await repeated(RUNS, async (run) => {
  const times = {}
  for (const name of run % 2 ? names : names.toReversed()) times[name] = await measure(name)
  return times
})
const rowOf = (row) =>
  Object.fromEntries(names.map((name) => [`${name} ms`, rounded(median(runs.map((run) => run[name][row])))]))
console.log(`${describeMachine()}, Chromium ${browser.version()}, medians of ${RUNS} runs`)
console.table(Object.fromEntries(Object.keys(runs[0].ours).map((row) => [row, rowOf(row)])))
await browser.close()
pages.close()
