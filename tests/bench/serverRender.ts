// What a page of the built demo costs, beside the first release's in the same run. Run `npm run build:demo` first.
import { chromium } from '@playwright/test'
import { launchOptions } from '../../scripts/chromium.mjs'
import { startServer } from '../fixtures/builtServer'
import { SocketPlayer } from '../fixtures/socketPlayer'
import { bothReleases } from './firstRelease'
import { describeMachine, percentiles } from './report'

const [WARM_UP, REQUESTS] = [60, 150]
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
  return { url: seats[0].url, player: players[0] }
}

async function download(url) {
  const response = await fetch(url)
  if (!response.ok) throw new Error(`Status ${response.status}`)
  return response.text()
}

/** The median time to answer, with the pages taking turns so that each meets the same load. */
async function timePages(urls) {
  const times = urls.map(() => [])
  for (let request = -WARM_UP; request < REQUESTS; request++) {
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

async function pageWithFullChat({ url, player }) {
  await Promise.all(Array.from({ length: CHAT_LINES }, (_, line) => player.request('say', { message: `Line ${line}` })))
  return kilobytes(Buffer.byteLength(await download(url)))
}

console.log(describeMachine())
const releases = bothReleases()
const servers = []
const browser = await chromium.launch(launchOptions())
try {
  for (const { outputDir } of releases)
    servers.push(await startServer({ WORDIFY_FRAMES_PER_SECOND: '10000' }, { outputDir }))
  const games = await Promise.all(servers.map(gameOf14Moves))
  const gameTimes = await timePages(games.map(({ url }) => url))
  const lobbyTimes = await timePages(servers.map(({ origin }) => origin))
  const table = {}
  for (const [index, { name }] of releases.entries()) {
    const figures = {
      'game page, ms in the server': gameTimes[index],
      'lobby, ms in the server': lobbyTimes[index],
      ...(await loadOnSlowPhone(browser, games[index].url)),
      "game page's HTML, kB": kilobytes(Buffer.byteLength(await download(games[index].url))),
      'the same with 10,000 chat lines, kB': await pageWithFullChat(games[index]),
    }
    for (const [row, figure] of Object.entries(figures)) table[row] = { ...table[row], [name]: figure }
  }
  for (const row of Object.values(table)) row.ratio = Number((row.now / row['first release']).toFixed(2))
  console.table(table)
} finally {
  await browser.close()
  await Promise.all(servers.map((server) => server.dispose()))
}
