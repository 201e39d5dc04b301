import { expect, it, onTestFinished, vi } from 'vitest'
import { startServer } from '../fixtures/builtServer'
import { changeSeats } from '../fixtures/seatChanges'
import { SocketPlayer } from '../fixtures/socketPlayer'

it('hands its games to a second server on the same folder, which waits for it', async () => {
  const first = await startServer()
  onTestFinished(first.dispose)
  const { seats } = await first.createGame()
  const second = await startServer({ WORDIFY_DATA_DIR: first.dataDir })
  onTestFinished(second.dispose)
  await vi.waitFor(() => expect(second.output.join()).toContain('waiting for another server'), 10_000)

  const mover = await SocketPlayer.connect(seats[0].websocketUrl)
  const waiting = new SocketPlayer(
    seats[1].websocketUrl.replace(new URL(first.origin).port, new URL(second.origin).port),
  )
  const expectSeatChanges = await changeSeats(first)
  await mover.request('passMove')
  expect(waiting.frames).toEqual([])

  expect(await first.stop()).toBe(0)
  await mover.until(() => mover.closeCode)
  expect(mover.closeCode).toBe(1001)
  await waiting.until(() => waiting.initialise)
  expect(waiting.moves).toHaveLength(1)
  expect((await waiting.request('say', { message: 'still here' })).command).toBe('chatSuccess')
  await expectSeatChanges(second.origin)
})

it('says "Try again" when it runs out of open files, logs why, and recovers', async () => {
  const server = await startServer({}, { openFiles: 100 })
  onTestFinished(server.dispose)
  const [crowded, other] = [await server.createGame(), await server.createGame()]
  const crowd = []
  const join = () => SocketPlayer.connect(crowded.seats[0].websocketUrl.split('?')[0]).then((one) => crowd.push(one))
  while (crowd.length < 100 && (await join().catch(() => false)));
  await crowd.pop().close()

  await vi.waitFor(async () => {
    const refused = new SocketPlayer(other.seats[0].websocketUrl)
    await refused.until(() => refused.closeCode || refused.initialise)
    expect([refused.payloadsOf('error'), refused.closeCode]).toEqual([
      [{ error: 'The game could not be loaded. Try again.' }],
      1013,
    ])
  }, 10_000)
  await vi.waitFor(() => expect(server.output.join()).toContain('EMFILE'), 10_000)

  await Promise.all(crowd.map((one) => one.close()))
  expect((await SocketPlayer.connect(other.seats[0].websocketUrl)).rack).toHaveLength(7)
})
