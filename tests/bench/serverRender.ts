// What a page of the built demo costs, beside its emptiest page in the same run. Run `npm run build:demo` first.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'
import { startServer } from '../fixtures/builtServer'
import { SocketPlayer } from '../fixtures/socketPlayer'
import { describeMachine, percentiles } from './report'

/** "There is no such page" costs what any page of this Nuxt app must, and has no table. */
const BASELINE_PATH = '/no-such-page'
const REQUESTS = Number(process.env.RUNS ?? 120)
const CHAT_LINES = 10_000
/** Lighthouse's slow phone: 1.6 Mbit/s, a round trip of 150 ms, and a quarter of the processor's speed. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 }
const SLOWDOWN = 4
/** What a service worker fetched would be neither slowed nor counted. */
const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  serviceWorkers: 'block',
} as const

const kilobytes = (bytes) => Math.round(bytes / 1000)

async function gameOf14Moves(server) {
  const { seats } = await server.createGame()
  const players = await Promise.all(seats.map(({ websocketUrl }) => SocketPlayer.connect(websocketUrl)))
  for (let move = 0; move < 14; move++) await players[move % 2].takeTurn()
  return seats[0].url
}

async function download(url) {
  const response = await fetch(url)
  if (response.status !== (url.endsWith(BASELINE_PATH) ? 404 : 200)) throw new Error(`Status ${response.status}`)
  return response.text()
}

/** The median time to answer, after as many requests to warm up. The pages take turns, so each meets the same load. */
async function timePages(urls) {
  const times = urls.map(() => [])
  for (let request = -REQUESTS; request < REQUESTS; request++) {
    for (const [index, url] of urls.entries()) {
      const start = performance.now()
      await download(url)
      if (request >= 0) times[index].push(performance.now() - start)
    }
  }
  return times.map((list) => percentiles(list)['p50 ms'])
}

async function loadOnSlowPhone(browser, { url, isReady }) {
  const page = await browser.newPage(PHONE)
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Network.enable')
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  let bytes = 0
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength))
  const start = performance.now()
  await page.goto(url, { waitUntil: 'commit' })
  await page.waitForFunction(isReady, null, { timeout: 60_000 })
  const seconds = Number(((performance.now() - start) / 1000).toFixed(1))
  await page.waitForLoadState('networkidle')
  await page.close()
  return { 'on the wire, kB': kilobytes(bytes), 'ready on a slow phone, s': seconds }
}

/** Writes the lines straight into a new game's log. */
async function pageWithFullChat(server) {
  const { id, seats } = await server.createGame()
  for (let line = 1; line <= CHAT_LINES; line++) {
    const record = { version: 1, event: { type: 'said', at: line, seat: 0, message: `Line ${line}` } }
    writeFileSync(join(server.dataDir, id, `${String(line).padStart(6, '0')}.json`), JSON.stringify(record))
  }
  return kilobytes(Buffer.byteLength(await download(seats[0].url)))
}

console.log(describeMachine())
const server = await startServer()
const browser = await chromium.launch(launchOptions())
try {
  const isHydrated = 'window.useNuxtApp?.().isHydrating === false'
  const pages = {
    baseline: { url: server.origin + BASELINE_PATH, isReady: isHydrated },
    game: { url: await gameOf14Moves(server), isReady: "!!document.querySelector('[data-part=pass]:enabled')" },
    lobby: { url: server.origin, isReady: isHydrated },
  }
  const times = await timePages(Object.values(pages).map(({ url }) => url))
  const table = {}
  for (const [index, [name, page]] of Object.entries(pages).entries()) {
    const figures = {
      'in the server, ms': times[index],
      ...(await loadOnSlowPhone(browser, page)),
      'HTML, kB': kilobytes(Buffer.byteLength(await download(page.url))),
    }
    for (const [row, figure] of Object.entries(figures)) table[row] = { ...table[row], [name]: figure }
  }
  for (const row of Object.values(table)) row['game over baseline'] = Number((row.game / row.baseline).toFixed(1))
  console.table(table)
  console.log(`With ${CHAT_LINES} lines of chat, a game's HTML is ${await pageWithFullChat(server)} kB.`)
} finally {
  await browser.close()
  await server.dispose()
}
