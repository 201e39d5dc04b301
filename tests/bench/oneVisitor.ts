// What one visitor can cost the built demo. Run `npm run build:demo` first.
// If `BESIDE` is another checkout whose demo has been built, it is measured in the same run.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import WebSocket from 'ws'
import { launchOptions } from '../../scripts/chromium.mjs'
import { MAX_SUMMARIES } from '../../shared/games'
import { OUTPUT_DIR, startServer } from '../fixtures/builtServer'
import { listOfEndedGames, OLD_GAME, recordNameOf } from '../fixtures/oldGames'
import { SocketPlayer } from '../fixtures/socketPlayer'
import { describeMachine, percentiles } from './report'

const REPLIES = 8
const LONG_CHAT = Array(9990).fill(
  JSON.stringify({ version: 1, event: { type: 'said', seat: 0, at: 0, message: 'x'.repeat(2000) } }),
)

function storeGames(server, count, records = OLD_GAME) {
  return Array.from({ length: count }, () => {
    const id = randomBytes(10).toString('hex')
    mkdirSync(join(server.dataDir, id))
    records.forEach((text, index) => writeFileSync(join(server.dataDir, id, recordNameOf(index)), text))
    return id
  })
}

async function metric(server, name) {
  const text = await (await fetch(`${server.origin}/health/metrics`)).text()
  return Number(text.match(new RegExp(`^${name} (.+)`, 'm'))[1])
}

async function askAbout(server, ids) {
  for (let first = 0; first < ids.length; first += MAX_SUMMARIES) {
    const answers = await (
      await fetch(`${server.origin}/api/games?ids=${ids.slice(first, first + MAX_SUMMARIES)}`)
    ).json()
    if (!Object.values(answers).every(({ players }) => players)) throw new Error(JSON.stringify(answers))
  }
}

async function easyReplyTimes(server) {
  const times = []
  for (let reply = 0; reply < REPLIES; reply++) {
    const player = await SocketPlayer.connect((await server.createGame(['human', 'bot'])).seats[0].websocketUrl)
    const start = performance.now()
    await player.pass()
    await player.until(() => player.isMyTurn)
    times.push(performance.now() - start)
    await player.close()
  }
  return percentiles(times)
}

async function expertGames(server) {
  const idle = await easyReplyTimes(server)
  for (let game = 0; game < 100; game++) {
    const { id } = await (await server.post({ language: 'en', seats: ['bot', 'bot'], level: 'expert' })).json()
    await SocketPlayer.connect(`${server.origin}/ws/games/${id}`)
  }
  const busy = await easyReplyTimes(server)
  return {
    'easy reply when idle, median ms': idle['p50 ms'],
    'beside 100 expert games, median ms': busy['p50 ms'],
    'beside 100 expert games, longest ms': busy['max ms'],
  }
}

async function openLobby(server) {
  const list = JSON.stringify(listOfEndedGames(storeGames(server, 100)))
  const browser = await chromium.launch(launchOptions())
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' })
    await page.addInitScript((text) => localStorage.setItem('wordify-demo:recent-games', text), list)
    const asked = []
    page.on('request', (request) => asked.push(...(new URL(request.url()).searchParams.get('ids')?.split(',') ?? [])))
    await page.goto(server.origin)
    while (new Set(asked).size < 100) await page.waitForEvent('request')
    await pause(12_000)
    return {
      'lobby of 100 old games, asked about again in 12 s': asked.length - 100,
      'lobby of 100 old games, left in memory': await metric(server, 'wordify_games_in_memory'),
    }
  } finally {
    await browser.close()
  }
}

/** Each figure is from a server that has just started, and has answered about one other game. */
async function coldLobby(server) {
  const lobbies = {
    '300 games': storeGames(server, 300),
    'a long chat': storeGames(server, 1, [...OLD_GAME, ...LONG_CHAT]),
  }
  const rows = {}
  for (const [name, ids] of Object.entries(lobbies)) {
    for (const visit of ['never summarised', 'after a restart']) {
      await server.kill()
      await server.start()
      await askAbout(server, storeGames(server, 1))
      const before = await metric(server, 'process_cpu_seconds_total')
      await askAbout(server, ids)
      const seconds = (await metric(server, 'process_cpu_seconds_total')) - before
      rows[`cold lobby of ${name}, ${visit}, processor ms`] = Math.round(seconds * 1000)
    }
  }
  return rows
}

async function slowWatchers(server) {
  const [id] = storeGames(server, 1, [...OLD_GAME, ...LONG_CHAT])
  await fetch(`${server.origin}/api/games/${id}?chatLines=1`)
  const before = await metric(server, 'process_resident_memory_bytes')
  const watchers = []
  for (let count = 0; count < 10; count++) {
    const watcher = new WebSocket(`${server.origin}/ws/games/${id}`)
    await once(watcher, 'message')
    watcher.pause()
    watchers.push(watcher)
  }
  await pause(1000)
  const grown = (await metric(server, 'process_resident_memory_bytes')) - before
  for (const watcher of watchers) watcher.terminate()
  return { 'ten slow watchers of a long chat, more MB': Math.round(grown / 1e6) }
}

const builds = { ours: OUTPUT_DIR, ...(process.env.BESIDE && { beside: join(process.env.BESIDE, '.output') }) }
const table = {}
for (const measure of [expertGames, openLobby, coldLobby, slowWatchers]) {
  for (const [build, outputDir] of Object.entries(builds)) {
    const server = await startServer({}, { outputDir })
    const rows = await measure(server).finally(server.dispose)
    for (const [row, figure] of Object.entries(rows)) table[row] = { ...table[row], [build]: figure }
  }
}
console.log(describeMachine())
console.table(table)
