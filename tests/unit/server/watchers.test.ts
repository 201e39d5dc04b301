import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { MAX_WATCHERS } from '../../../server/host/hostedGame'
import { MAX_WAITING_FRAMES, openSendQueue } from '../../../server/host/sendQueue'
import { gamesOn } from '../../fixtures/hostedGames'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const settle = () => vi.advanceTimersByTimeAsync(0)

it('replays the chat only as the socket drains, with new lines behind it, and holds up nobody else', async () => {
  const { create, connect } = gamesOn()
  const { id, tokens } = await create(['human', 'human'])
  const player = connect(id, tokens[0])
  const say = (message) => player.request('say', { message })
  const heardBy = (socket) => socket.payloadsOf('playerChat').map(({ message }) => message)
  await say('one')
  await say('two')

  let drain
  const watcher = connect(id, null, () => new Promise((resolve) => (drain = resolve)))
  await settle()
  await say('three')
  const all = ['one', 'two', 'three']
  expect(heardBy(player)).toEqual(all)
  for (let count = 0; count <= all.length; count++) {
    expect(heardBy(watcher)).toEqual(all.slice(0, count))
    drain()
    await settle()
  }
})

it('gives up a client that falls too far behind', () => {
  const onOverflow = vi.fn()
  const sendQueue = openSendQueue({ send() {}, whenDrained: () => new Promise(() => {}) }, onOverflow)
  for (let frame = 0; frame < MAX_WAITING_FRAMES; frame++) sendQueue.send('frame')
  expect(onOverflow).not.toHaveBeenCalled()
  sendQueue.send('one too many')
  sendQueue.send('another')
  expect(onOverflow).toHaveBeenCalledOnce()
})

it('refuses a watcher past the limit until one leaves, and never a player', async () => {
  const { games, create, connect } = gamesOn()
  const { id, tokens } = await create(['human', 'human'])
  const watchers = Array.from({ length: MAX_WATCHERS + 1 }, () => connect(id))
  const player = connect(id, tokens[0])
  await settle()
  expect(watchers.filter(({ closeCode }) => closeCode)).toMatchObject([
    { closeCode: 1013, frames: [{ payload: { error: 'Too many watchers: the limit is 100 in a game.' } }] },
  ])
  await watchers.shift().leave()
  const next = connect(id)
  await settle()
  expect([player, next].map((socket) => socket.payloadsOf('initialise').length)).toEqual([1, 1])

  await Promise.all([...watchers, player, next].map((socket) => socket.leave()))
  await vi.advanceTimersByTimeAsync(1000)
  expect(games.inMemory).toBe(0)
})
