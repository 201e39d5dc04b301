// What a page of the built demo costs, beside the first release's in the same run. Run `npm run build:demo` first.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'
import { startServer } from '../fixtures/builtServer'
import { SocketPlayer } from '../fixtures/socketPlayer'
import { bothReleases } from './firstRelease'
import { describeMachine, percentiles } from './report'

const CHAT_LINES = 10_000
/** Lighthouse's slow phone: 1.6 Mbit/s, a round trip of 150 ms, and a quarter of the processor's speed. */
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 }
const SLOWDOWN = 4

const kilobytes = (bytes) => Math.round(bytes / 1000)

async function gameOf14Moves(server) {
  const { seats } = await server.createGame()
  const players = await Promise.all(seats.map(({ websocketUrl }) => SocketPlayer.connect(websocketUrl)))
  // Refused if the two releases' word lists differ on it.
  for (let move = 0; move < 14; move++) await players[move % 2].takeTurn().catch(() => players[move % 2].pass())
  return seats[0].url
}

async function download(url) {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`Status ${response.status}`)
  return response.text()
}

/** The median time to answer, after as many requests to warm up. The pages take turns, so each meets the same load. */
async function timePages(urls, requests) {
  const times = urls.map(() => [])
  for (let request = -requests; request < requests; request++) {
    for (const [index, url] of urls.entries()) {
      const start = performance.now()
      await download(url)
      if (request >= 0) times[index].push(performance.now() - start)
    }
  }
  return times.map((list) => percentiles(list)['p50 ms'])
}

async function loadOnSlowPhone(browser, url) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true })
  const devtools = await page.context().newCDPSession(page)
  await devtools.send('Network.enable')
  await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK)
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN })
  let bytes = 0
  devtools.on('Network.loadingFinished', ({ encodedDataLength }) => (bytes += encodedDataLength))
  const start = performance.now()
  await page.goto(url, { waitUntil: 'commit' })
  await page.locator('[data-part=pass]:enabled').waitFor({ timeout: 60_000 })
  const seconds = Number(((performance.now() - start) / 1000).toFixed(1))
  await page.waitForLoadState('networkidle')
  await page.close()
  return { 'game page on the wire, kB': kilobytes(bytes), 'ready to play on a slow phone, s': seconds }
}

/** Writes the lines straight into a new game's log, which both releases read alike. */
async function pageWithFullChat(server) {
  const { id, seats } = await server.createGame()
  for (let line = 1; line <= CHAT_LINES; line++) {
    const record = { version: 1, event: { type: 'said', at: line, seat: 0, message: `Line ${line}` } }
    writeFileSync(join(server.dataDir, id, `${String(line).padStart(6, '0')}.json`), JSON.stringify(record))
  }
  return kilobytes(Buffer.byteLength(await download(seats[0].url)))
}

console.log(describeMachine())
const releases = bothReleases()
const servers = []
const browser = await chromium.launch(launchOptions())
try {
  for (const { outputDir } of releases) servers.push(await startServer({}, { outputDir }))
  const games = await Promise.all(servers.map(gameOf14Moves))
  const gameTimes = await timePages(games, 120)
  const lobbyTimes = await timePages(
    servers.map(({ origin }) => origin),
    30,
  )
  const table = {}
  for (const [index, { name }] of releases.entries()) {
    const figures = {
      'game page, ms in the server': gameTimes[index],
      'lobby, ms in the server': lobbyTimes[index],
      ...(await loadOnSlowPhone(browser, games[index])),
      "game page's HTML, kB": kilobytes(Buffer.byteLength(await download(games[index]))),
      'the same with 10,000 chat lines, kB': await pageWithFullChat(servers[index]),
    }
    for (const [row, figure] of Object.entries(figures)) table[row] = { ...table[row], [name]: figure }
  }
  for (const row of Object.values(table)) row.ratio = Number((row.now / row['first release']).toFixed(2))
  console.table(table)
} finally {
  await browser.close()
  await Promise.all(servers.map((server) => server.dispose()))
}
