import { readdirSync, writeFileSync } from 'node:fs'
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
