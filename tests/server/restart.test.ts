import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it, onTestFinished } from 'vitest'
import { startServer } from '../fixtures/builtServer'
import { changeSeats } from '../fixtures/seatChanges'
import { SocketPlayer, withoutNames } from '../fixtures/socketPlayer'

async function serverWith(env) {
  const server = await startServer(env)
  onTestFinished(server.dispose)
  return server
}

it("plays on after kill -9, with the computer's pending turn and a write cut short", async () => {
  const server = await serverWith({ WORDIFY_COMPUTER_PAUSE_MS: '3600000' })
  const { id, seats } = await server.createGame(['human', 'human', 'bot'])
  const connect = () => Promise.all([0, 1].map((seat) => SocketPlayer.connect(seats[seat].websocketUrl)))
  const before = await connect()
  await before[0].request('say', { message: 'see you soon' })
  for (const player of before) await player.takeTurn()

  await server.kill({ leaveLock: true })
  const folder = join(server.dataDir, id)
  writeFileSync(join(folder, `${String(readdirSync(folder).length).padStart(6, '0')}.json`), '{"version":1,"eve')
  await server.start({ WORDIFY_COMPUTER_PAUSE_MS: '0' })

  const after = await connect()
  expect(after.map(({ rack }) => rack)).toEqual(before.map(({ rack }) => rack))
  expect(withoutNames(after[1].moves.slice(0, 2))).toEqual(withoutNames(before[1].moves))
  await Promise.all(after.map((player) => player.playToTheEnd()))
  expect(after[0].payloadsOf('playerChat')).toEqual(before[0].payloadsOf('playerChat'))

  await server.kill()
  await server.start()
  expect(withoutNames((await connect())[0].moves)).toEqual(withoutNames(after[0].moves))
})

it('keeps everything that it acknowledged when it is killed in the middle of writing', async () => {
  const server = await serverWith({})
  const { seats } = await server.createGame()
  const player = await SocketPlayer.connect(seats[0].websocketUrl)
  const messages = Array.from({ length: 500 }, (_, index) => `message ${index}`)
  const replies = Promise.allSettled(messages.map((message) => player.request('say', { message })))
  await player.until(() => player.payloadsOf('chatSuccess').length >= 40)
  await server.kill()
  const acknowledged = (await replies).filter(({ status }) => status === 'fulfilled').length

  await server.start()
  const returned = await SocketPlayer.connect(seats[0].websocketUrl)
  await returned.request('potentialScore', [])
  const kept = returned.payloadsOf('playerChat').map(({ message }) => message)
  expect(kept.length).toBeGreaterThanOrEqual(acknowledged)
  expect(kept).toEqual(messages.slice(0, kept.length))
})

it('keeps a freed seat, a new name and a resignation after kill -9', async () => {
  const server = await serverWith({})
  const expectSeatChanges = await changeSeats(server)
  await server.kill()
  await server.start()
  await expectSeatChanges(server.origin)
})

it('keeps a challenge and the clocks after kill -9, and decides a loss on time with nobody there', async () => {
  const server = await serverWith({})
  const rules = { challenge: 'five', clock: { minutes: 0.05 } }
  const { id, seats } = await (await server.post({ language: 'en', seats: ['human', 'human'], rules })).json()
  const [ana, bo] = await Promise.all(seats.map(({ websocketUrl }) => SocketPlayer.connect(websocketUrl)))
  const look = async () => (await fetch(seats[0].url.replace('/games/', '/api/games/'))).json()
  const { rack } = (await look()).state
  const letters = ana.rack.filter(({ value }) => value > 0)
  // Five or more tiles, from the dearest to the cheapest and then from Z to A, as good as never spell a word.
  const phony = letters.toSorted((a, b) => b.value - a.value || b.letter.localeCompare(a.letter))
  await ana.request(
    'boardMove',
    phony.map((tile, index) => ({ pos: { x: 8 + index, y: 8 }, tile })),
  )
  await bo.request('challengeMove')
  await bo.request('passMove')

  await server.kill()
  const killedAt = Date.now()
  await server.start()
  const folder = join(server.dataDir, id)
  const events = () => readdirSync(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')).event)
  await expect.poll(() => events().at(-1).type, { timeout: 30_000 }).toBe('timedOut')
  const [passed, stopped, started, timedOut] = events().slice(-4)
  expect([passed.type, stopped.type, started.type]).toEqual(['passed', 'clockStopped', 'clockStarted'])
  expect(stopped.at).toBeLessThanOrEqual(killedAt)
  expect(started.at).toBeGreaterThan(killedAt)
  expect(stopped.at - passed.at + timedOut.at - started.at).toBeGreaterThanOrEqual(3000)

  const { state } = await look()
  expect(state).toMatchObject({ rack, rules, placedTiles: [], winners: [1] })
  expect(state.moveHistory.map(({ type }) => type)).toEqual(['boardMove', 'challengedOff', 'pass', 'timeOut'])
  expect(state.players.map(({ clock }) => clock.remainingMs)).toEqual([0, 3000])
})

it('writes no file for a reconnection, and still knows that the seat is taken', async () => {
  const server = await serverWith({})
  const { id, seats } = await server.createGame()
  for (let run = 0; run < 2; run++) {
    for (let visit = 0; visit < 10; visit++) await (await SocketPlayer.connect(seats[1].websocketUrl)).close()
    await server.stop()
    await server.start()
  }
  expect(readdirSync(join(server.dataDir, id))).toHaveLength(2)
  const { freeSeats, state } = await (await fetch(`${server.origin}/api/games/${id}`)).json()
  expect([freeSeats, state.players[1].lastSeen]).toEqual([[], expect.any(Number)])
})
