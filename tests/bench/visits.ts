// What the view's benchmarks share: a seeded game, its pages, and a phone to open them on.
import { chromium } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'
import { metersOf, painted } from '../browser/support/costs'
import { settled } from '../browser/support/layout'
import { longGame } from '../fixtures/longGame'
import { servePages } from './pages'

const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true }

export const turns = await longGame()
export const pages = await servePages(turns[14].state)
export const browser = await chromium.launch(launchOptions())

export const milliseconds = ({ TaskDuration }) => TaskDuration * 1000
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
export const rounded = (value) => Number(value.toFixed(2))

/** Each visit has a new context, so no code is cached or warm. */
export async function visit(name, measure) {
  const page = await browser.newPage(PHONE)
  const meters = await metersOf(page)
  await page.goto(pages.urlOf(name))
  await meters.painted()
  const load = milliseconds(await meters.read())
  const result = await measure(page, meters, load)
  await page.close()
  return result
}

export async function repeated(runs, measure) {
  const results = []
  for (let run = 0; run < runs; run++) results.push(await measure(run))
  return results
}

/** Remounts the game on a transport in the page, which `feed` gives frames to, each in a task of its own. */
export async function connect(page, initialise) {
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
export async function receive(page, frames) {
  await page.evaluate(`window.waiting = ${JSON.stringify(frames.map((frame) => JSON.stringify(frame)))}; 0`)
  return () => page.evaluate('feed(waiting)')
}
