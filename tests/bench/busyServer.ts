// How the built demo treats a stranger while it is busy, beside the same server when idle.
// Run `npm run build:demo` first.
import { setTimeout as pause } from 'node:timers/promises'
import { startServer } from '../fixtures/builtServer'
import { SocketPlayer } from '../fixtures/socketPlayer'
import { describeMachine, percentiles } from './report'

const COMPUTER_GAMES = 100
const MEASURE_MS = 8000
const ASK_EVERY_MS = 20
const RECONNECTING_GAMES = 350
const OPEN_FILES = 1024

const sitDown = async (server, game) =>
  SocketPlayer.connect((await (await server.post(game)).json()).seats[0].websocketUrl)

/** The round trips of a player who keeps asking for a score, for as long as `activity` lasts. */
async function repliesDuring(stranger, activity) {
  let isOver = false
  const ending = activity.finally(() => (isOver = true))
  const times = []
  while (!isOver) {
    const start = performance.now()
    await stranger.request('potentialScore', [])
    times.push(performance.now() - start)
    await pause(ASK_EVERY_MS)
  }
  await ending
  return percentiles(times)
}

/** Passes each turn, which costs this script nothing, so that the computer is always about to think. */
async function keepPassing(player, deadline) {
  while (performance.now() < deadline) {
    await player.until(() => player.isMyTurn || player.isFinished)
    if (player.isFinished) return
    await player.pass()
  }
}

async function measureThinking() {
  const server = await startServer()
  try {
    const stranger = await sitDown(server, { language: 'en', seats: ['human', 'human'] })
    const idle = await repliesDuring(stranger, pause(MEASURE_MS / 2))

    const players = []
    for (let game = 0; game < COMPUTER_GAMES; game++) {
      players.push(await sitDown(server, { language: 'en', seats: ['human', 'bot'], level: 'strong' }))
    }
    const deadline = performance.now() + MEASURE_MS
    const play = (player, index) => pause(6 * index).then(() => keepPassing(player, deadline))
    const busy = await repliesDuring(stranger, Promise.all(players.map(play)))
    const computerMoves = players.reduce((sum, { moves }) => sum + Math.floor(moves.length / 2), 0)
    await Promise.all(players.map((player) => player.until(() => player.isMyTurn || player.isFinished)))

    const firstSpanishMove = sitDown(server, { language: 'es', seats: ['human', 'bot'] }).then(async (player) => {
      await player.pass()
      await player.until(() => player.isMyTurn)
    })
    return {
      'idle, p95 ms': idle['p95 ms'],
      [`${COMPUTER_GAMES} games against strong, p95 ms`]: busy['p95 ms'],
      'the same, times the idle figure': Number((busy['p95 ms'] / idle['p95 ms']).toFixed(1)),
      'computer moves meanwhile': computerMoves,
      'first Spanish game, longest ms': (await repliesDuring(stranger, firstSpanishMove))['max ms'],
    }
  } finally {
    await server.dispose()
  }
}

async function measureReconnecting() {
  const server = await startServer({}, { openFiles: OPEN_FILES })
  try {
    const urls = []
    for (let game = 0; game < RECONNECTING_GAMES; game++) {
      urls.push(...(await server.createGame()).seats.map(({ websocketUrl }) => websocketUrl))
    }
    const players = urls.map((url) => new SocketPlayer(url))
    await Promise.all(players.map((player) => player.until(() => player.initialise || player.closeCode)))
    const toldOfDamage = players.filter((player) => /damaged/.test(player.payloadsOf('error')[0]?.error))
    return {
      [`of ${urls.length} who connect at once, seated`]: players.filter(({ initialise }) => initialise).length,
      'told that their game is damaged': toldOfDamage.length,
    }
  } finally {
    await server.dispose()
  }
}

console.log(describeMachine())
console.table({ ...(await measureThinking()), ...(await measureReconnecting()) })
