// Plays simultaneous two-player games on the built server, then kills it and checks every game against its log.
// Run `npm run build:demo` first.
import assert from 'node:assert/strict'
import { setTimeout as pause } from 'node:timers/promises'
import { startServer } from '../fixtures/builtServer'
import { lexiconOf, seededRandom } from '../fixtures/practice'
import { SocketPlayer, withoutNames } from '../fixtures/socketPlayer'
import { describeMachine, percentiles } from './report'

const PLAYER_COUNTS = [20, 200]
const THINKING_MS = { least: 500, most: 1500 }
const MEMORY_SAMPLE_MS = 500

const random = seededRandom(1)
const megabytes = (bytes) => Math.round(bytes / 1e6)

/** Each turn it thinks, asks for a score as each tile goes down, moves, and says something. */
async function play(player, times) {
  async function timed(kind, command, payload) {
    const start = performance.now()
    const reply = await player.request(command, payload)
    times[kind].push(performance.now() - start)
    assert.notEqual(reply.command, 'error', reply.payload.error)
  }

  let turns = 0
  for (;;) {
    await player.until(() => player.isMyTurn || player.isFinished)
    if (player.isFinished) return turns
    await pause(THINKING_MS.least + random() * (THINKING_MS.most - THINKING_MS.least))
    const { command, payload } = player.nextMove()
    for (let laid = 1; laid <= (payload?.length ?? 0); laid++)
      await timed('score', 'potentialScore', payload.slice(0, laid))
    await timed('move', command, payload)
    await timed('chat', 'say', { message: `That was my turn ${++turns}` })
  }
}

async function assertNothingLost({ links, players, turnsTaken }) {
  for (const [seat, player] of players.entries()) {
    const returned = await SocketPlayer.connect(links[seat].websocketUrl)
    await returned.request('potentialScore', [])
    assert.equal(player.moves.length, turnsTaken)
    assert.equal(player.payloadsOf('playerChat').length, turnsTaken)
    assert.deepEqual(withoutNames(returned.moves), withoutNames(player.moves))
    assert.deepEqual(returned.payloadsOf('playerChat'), player.payloadsOf('playerChat'))
    assert.deepEqual(returned.rack, player.rack)
    await returned.close()
  }
}

/** The players' own times include waiting for this script to find other players' moves. The server's do not. */
async function describeServerTimes(server) {
  const metrics = await (await fetch(`${server.origin}/health/metrics`)).text()
  const read = (suffix) => Number(metrics.split(`wordify_reply_seconds_${suffix} `)[1].split('\n')[0])
  const mean = ((1000 * read('sum')) / read('count')).toFixed(1)
  const share = ((100 * read('bucket{le="0.025"}')) / read('count')).toFixed(1)
  return `Inside the server a reply took ${mean} ms on average, and ${share}% took 25 ms or less. As the players saw it:`
}

async function run(playerCount) {
  const server = await startServer()
  let sampler
  try {
    const games = await Promise.all(
      Array.from({ length: playerCount / 2 }, async () => {
        const { seats: links } = await server.createGame()
        return {
          links,
          players: await Promise.all(links.map(({ websocketUrl }) => SocketPlayer.connect(websocketUrl))),
        }
      }),
    )
    assert.equal((await server.health()).connections, playerCount)

    const times = { score: [], move: [], chat: [] }
    const samples = []
    sampler = setInterval(() => samples.push(server.health()), MEMORY_SAMPLE_MS)
    const start = performance.now()
    await Promise.all(
      games.map(async (game) => {
        const [first, second] = await Promise.all(game.players.map((player) => play(player, times)))
        game.turnsTaken = first + second
        // A reply follows all that was broadcast before it, the other player's last message included.
        await Promise.all(game.players.map((player) => player.request('potentialScore', [])))
      }),
    )
    const seconds = Math.round((performance.now() - start) / 1000)
    clearInterval(sampler)
    const memory = (await Promise.all(samples)).map((health) => health.memory)
    const serverTimes = await describeServerTimes(server)

    await server.kill()
    await server.start()
    for (const game of games) await assertNothingLost(game)

    const peak = (field) => megabytes(Math.max(...memory.map((sample) => sample[field])))
    console.log(`\n${playerCount} players finished ${games.length} games in ${seconds} s, with nothing lost.`)
    console.log(`Server's peak memory: ${peak('rssBytes')} MB resident, ${peak('heapUsedBytes')} MB of heap.`)
    console.log(serverTimes)
    console.table(Object.fromEntries(Object.entries(times).map(([kind, list]) => [kind, percentiles(list)])))
  } finally {
    clearInterval(sampler)
    await server.dispose()
  }
}

console.log(describeMachine())
lexiconOf('en')
for (const playerCount of PLAYER_COUNTS) await run(playerCount)
