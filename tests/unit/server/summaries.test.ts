import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { gamesOn } from '../../fixtures/hostedGames'
import { OLD_GAME, recordNameOf } from '../../fixtures/oldGames'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const ID = 'a'.repeat(20)

async function withOldGame() {
  const server = gamesOn()
  for (const [index, text] of OLD_GAME.entries()) await server.store.add(`${ID}/${recordNameOf(index)}`, text)
  return server
}

it('tells the last word and when it was played', async () => {
  const { games } = await withOldGame()
  const { seat, at, tiles } = OLD_GAME.map((text) => JSON.parse(text).event).findLast(({ type }) => type === 'played')
  const { lastPlay, endedAt } = await games.summary(ID)
  expect([lastPlay.seat, lastPlay.at, endedAt]).toEqual([seat, at, at])
  expect([...lastPlay.word]).toEqual(expect.arrayContaining(tiles.map(({ letter }) => letter)))
})

it('replays an old game once, keeps it out of memory, and then reads three items', async () => {
  const { games, store } = await withOldGame()
  const replayed = await games.summary(ID)
  expect(games.inMemory).toBe(0)
  const read = vi.spyOn(store, 'read')
  expect(await gamesOn(store).games.summary(ID)).toEqual(replayed)
  expect(read).toHaveBeenCalledTimes(3)
})

it.each(['{"vers', '{"version":2}', '{"version":1,"eventCount":999,"summary":{}}'])(
  'replaces the note %s',
  async (note) => {
    const { games, store } = await withOldGame()
    await store.add(`${ID}/summary.json`, note)
    expect((await games.summary(ID)).players.map(({ score }) => score)).toEqual([175, 196])
    expect(await store.read(`${ID}/summary.json`)).toContain('196')
  },
)

it('sees a move and a rematch that came after the note, though the server crashed', async () => {
  const { games, store, create, connect } = gamesOn()
  const { id, tokens } = await create(['human', 'human'])
  expect(await games.summary(id)).toMatchObject({ playerToMove: 0, lastPlay: null, endedAt: null })
  const players = tokens.map((token) => connect(id, token))
  await players[0].request('passMove')
  await players[1].request('resignMove')
  expect(await gamesOn(store).games.summary(id)).toMatchObject({ endedAt: Date.now(), rematch: null })
  const rematch = await games.call(id, tokens[0], ({ game }) => games.rematch(game, 0))
  expect((await gamesOn(store).games.summary(id)).rematch).toEqual(rematch)
})

it('notes a game as it goes idle', async () => {
  const { games, store } = await withOldGame()
  await games.call(ID, null, () => {})
  await vi.advanceTimersByTimeAsync(1000)
  const next = gamesOn(store)
  await next.games.summary(ID)
  expect(next.logged).toEqual([])
})

it('loads a game in which the computer owes a move', async () => {
  const { games, create } = gamesOn()
  const { id } = await create(['bot', 'human'])
  for (let second = 0; second < 7; second += 0.5) {
    await games.summary(id)
    await vi.advanceTimersByTimeAsync(500)
  }
  expect((await games.summary(id)).playerToMove).toBe(1)
})
