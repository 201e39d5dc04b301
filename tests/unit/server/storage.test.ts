import { readFileSync } from 'node:fs'
import { createStorage } from 'unstorage'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { replay } from '../../../engine/room/roomState'
import { openDriverStore } from '../../../server/storage/driverStore'
import { openEventLog } from '../../../server/storage/eventLog'
import { gamesOn } from '../../fixtures/hostedGames'
import { joinRoom } from '../../fixtures/practice'

const VERSION_1 = readFileSync(new URL('../../fixtures/game-log-v1.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
const ID = 'a'.repeat(20)
const keyOf = (index) => `${ID}:${String(index).padStart(6, '0')}.json`

async function storeWith(records) {
  const storage = createStorage()
  for (const [index, record] of records.entries()) if (record !== null) await storage.setItem(keyOf(index), record)
  return openDriverStore(storage)
}

describe('an event log', () => {
  it('opens a game stored in version 1', async () => {
    const state = replay(await openEventLog(await storeWith(VERSION_1), ID).read())
    expect(state.game).toMatchObject({ scores: [175, 196], endBonuses: [-4, 4], bag: [] })
    expect([state.chat[0].message, state.definitions[0].word]).toEqual(['¡suerte!', 'tile'])
  })

  it('drops a last write cut short at any point, and writes over it', async () => {
    const whole = await openEventLog(await storeWith(VERSION_1.slice(0, 5)), ID).read()
    for (let length = 0; length < VERSION_1[4].length; length++) {
      const store = await storeWith([...VERSION_1.slice(0, 4), VERSION_1[4].slice(0, length)])
      const log = openEventLog(store, ID)
      expect(await log.read()).toEqual(whole.slice(0, 4))
      await log.append(whole[4])
      expect(await openEventLog(store, ID).read()).toEqual(whole)
    }
  })

  it.each([
    ['a torn event', VERSION_1.with(2, '{"vers'), 'Event 2 is missing or unreadable'],
    ['a missing event', VERSION_1.with(31, null), 'Event 31 is missing or unreadable'],
    ['a newer version at its end', [VERSION_1[0], '{"version":2}'], 'Version 2 is not supported'],
  ])('is refused for %s', async (_, records, message) => {
    await expect(openEventLog(await storeWith(records), ID).read()).rejects.toThrow(message)
  })
})

describe('the games in memory', () => {
  beforeEach(() => void vi.useFakeTimers())
  afterEach(() => void vi.useRealTimers())

  it("share one room, are dropped when idle, and come back with the computer's turn pending", async () => {
    const { games, create } = gamesOn()
    const { id, tokens } = await create()
    const [seated, watching] = await Promise.all([games.open(id, tokens[0]), games.open(id, null)])
    expect(watching.game).toBe(seated.game)
    expect([seated.seat, watching.seat]).toEqual([0, null])

    watching.release()
    await vi.advanceTimersByTimeAsync(10_000)
    expect(games.inMemory).toBe(1)
    await joinRoom(seated.game.room, 0).request('passMove')
    seated.release()
    await vi.advanceTimersByTimeAsync(10_000)
    expect(games.inMemory).toBe(0)

    const { room } = (await games.open(id, tokens[0])).game
    expect(room.state.game.turns).toHaveLength(1)
    await vi.advanceTimersByTimeAsync(5000)
    expect(room.state.game.turns).toHaveLength(2)
  })

  it('keep a game while one of its events is being written', async () => {
    const { games, store, create } = gamesOn()
    const { id, tokens } = await create()
    const { game, release } = await games.open(id, tokens[0])
    vi.spyOn(store, 'add').mockImplementation(() => new Promise((resolve) => setTimeout(resolve, 3500, true)))
    joinRoom(game.room, 0).request('passMove')
    release()
    await vi.advanceTimersByTimeAsync(3000)
    expect(games.inMemory).toBe(1)
    await vi.advanceTimersByTimeAsync(1000)
    expect(games.inMemory).toBe(0)
  })

  it('keep nothing for an unknown game, a damaged log or a wrong token', async () => {
    const { games, create } = gamesOn(await storeWith(VERSION_1.with(1, '{')))
    const { id } = await create()
    await expect(games.open('b'.repeat(20), null)).rejects.toMatchObject({ status: 404 })
    await expect(games.open(ID, null)).rejects.toThrow("This game's log is damaged. Event 1 is missing or unreadable.")
    await expect(games.open(id, '')).rejects.toMatchObject({ status: 403 })
    await vi.advanceTimersByTimeAsync(1000)
    expect(games.inMemory).toBe(0)
  })

  it('are read afresh, with nothing written over, when a server with no lock has added to a log', async () => {
    const first = gamesOn()
    const second = gamesOn(first.store)
    const { id, tokens } = await first.create(['human', 'human'])
    const [mover, talker] = [first.connect(id, tokens[0]), second.connect(id, tokens[1])]
    await talker.request('potentialScore', [])
    await mover.request('passMove')
    await talker.request('say', { message: 'hello' })
    expect([talker.payloadsOf('chatSuccess'), talker.closeCode]).toEqual([[], 1012])

    await second.connect(id, tokens[1]).request('say', { message: 'hello' })
    const events = await openEventLog(first.store, id).read()
    expect(events.map(({ type }) => type)).toEqual(['created', 'passed', 'said'])
  })

  it('send everyone away with 1001 when the server stops, and store that they left', async () => {
    const { games, store, create, connect } = gamesOn()
    const { id, tokens } = await create()
    const player = connect(id, tokens[0])
    await player.request('passMove')
    const closing = games.close()
    expect(player.closeCode).toBe(1001)
    await closing
    expect((await openEventLog(store, id).read()).at(-1)).toMatchObject({ type: 'left', seat: 0 })
    await expect(games.open(id, null)).rejects.toMatchObject({ status: 503 })
  })
})
