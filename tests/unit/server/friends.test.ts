import { describe, expect, it, vi } from 'vitest'
import { gameSummaryOf, viewOf } from '../../../server/host/views'
import { gamesOn } from '../../fixtures/hostedGames'

const look = (games, id, token = null) => games.call(id, token, ({ game, seat }) => viewOf(game, seat))
const namesIn = ({ state }) => state.players.map(({ name }) => name)

describe('an invitation', () => {
  async function invite(seats) {
    const server = gamesOn()
    const { id, tokens, invitation } = await server.create(seats, { names: ['Ana'] })
    const take = (name, token, key = invitation) =>
      server.games.call(id, null, ({ game }) => game.takeSeat(key, name, token))
    return { ...server, id, tokens, take }
  }

  it("gives each friend a seat of their own, never the host's, and lasts through a restart", async () => {
    const { id, take, store } = await invite(['human', 'bot', 'human', 'human'])
    const [bo, ana, late] = await Promise.allSettled([take('Bo'), take('ana'), take('Cy')])
    expect([bo.value.seat, ana.value.seat, late.reason.status]).toEqual([2, 3, 409])

    const { games } = gamesOn(store)
    const view = await look(games, id, bo.value.token)
    expect(view).toMatchObject({ freeSeats: [], state: { myPlayerNumber: 2 } })
    expect(namesIn(view)).toEqual(['Ana', 'Computer', 'Bo', 'ana 2'])
  })

  it("ends a seat's own link when it gives that seat, and not before", async () => {
    const { id, tokens, take, games, store } = await invite(['human', 'human', 'human'])
    expect((await look(games, id, tokens[1])).state.myPlayerNumber).toBe(1)
    await take('Bo')
    for (const current of [games, gamesOn(store).games]) {
      await expect(look(current, id, tokens[1])).rejects.toMatchObject({ status: 403 })
      expect((await look(current, id, tokens[2])).state.myPlayerNumber).toBe(2)
    }
  })

  it('gives no seat in a game that has ended, and that game has no rematch', async () => {
    const { id, tokens, take, connect, games } = await invite(['human', 'human'])
    await connect(id, tokens[0]).request('resignMove')
    await expect(take('Bo')).rejects.toMatchObject({ status: 409, message: 'The game has ended.' })
    expect(await look(games, id)).toMatchObject({ freeSeats: [], allowsRematch: false })
    await expect(games.call(id, tokens[0], ({ game }) => games.rematch(game, 0))).rejects.toMatchObject({ status: 409 })
  })

  it('gives no seat that was opened by its own link, none twice for one token, and none for a wrong key', async () => {
    const { id, tokens, take, connect, games } = await invite(['human', 'human', 'human', 'human'])
    await connect(id, tokens[1]).request('potentialScore', [])
    await expect(take('Eve', undefined, 'wrong')).rejects.toMatchObject({ status: 403 })
    const token = 'b'.repeat(32)
    expect([await take('Bo', token), await take('Bo', token)]).toEqual(Array(2).fill({ seat: 2, token }))
    expect((await look(games, id)).freeSeats).toEqual([3])
  })

  it('leaves the seat free if the claim cannot be stored', async () => {
    const { take, store } = await invite(['human', 'human'])
    vi.spyOn(store, 'add').mockRejectedValueOnce(new Error('ENOSPC'))
    await expect(take('Bo')).rejects.toMatchObject({ status: 503 })
    expect((await take('Bo')).seat).toBe(1)
  })
})

it('makes one rematch, with the next player starting, and offers it to those present and absent', async () => {
  const { games, store, create, connect } = gamesOn()
  const { id, tokens } = await create(['human', 'human', 'human'], { names: ['Ana', 'Bo', 'Cy'] })
  const ask = (seat) => games.call(id, tokens[seat], ({ game }) => games.rematch(game, seat))
  const players = tokens.map((token) => connect(id, token))
  await expect(ask(0)).rejects.toMatchObject({ status: 409 })
  while (!(await look(games, id)).state.gameEnded) for (const player of players) await player.request('passMove')

  const [rematch, second] = await Promise.all([ask(0), ask(1)])
  expect([rematch.offeredBy, second]).toEqual([0, rematch])
  expect(players[2].payloadsOf('rematch')).toEqual([rematch])
  const view = await look(games, rematch.id, tokens[0])
  expect([namesIn(view), view.state.myPlayerNumber, view.freeSeats]).toEqual([['Bo', 'Cy', 'Ana'], 2, []])

  const restarted = gamesOn(store)
  const returned = restarted.connect(id, tokens[1])
  await vi.waitFor(() => expect(returned.payloadsOf('rematch')).toEqual([rematch]))
  expect(await restarted.games.call(id, null, ({ game }) => gameSummaryOf(game))).toMatchObject({
    playerToMove: null,
    rematch,
  })
})

describe('declining a rematch', () => {
  /** The host offers it, and is the last of its seats. */
  async function offer(seats) {
    const server = gamesOn()
    const { games, create, connect } = server
    const { id: first, tokens } = await create(seats)
    for (const token of tokens) await connect(first, token).request('resignMove')
    const { id } = await games.call(first, tokens[0], ({ game }) => games.rematch(game, 0))
    const decline = (token) => games.call(id, null, ({ game }) => game.decline(token))
    return { ...server, id, tokens, decline }
  }

  it('calls off a game for two, tells the one who waits, and lasts through a restart', async () => {
    const { id, tokens, decline, connect, games, store } = await offer(['human', 'human'])
    const waiting = connect(id, tokens[0])
    expect((await look(games, id)).offer).toEqual({ unansweredBy: [0], declinedBy: [], isCalledOff: false })
    await Promise.all([decline(tokens[1]), decline(tokens[1])])
    const answered = { unansweredBy: [], declinedBy: [0], isCalledOff: true }
    expect(waiting.payloadsOf('offer')).toEqual([answered])

    const restarted = gamesOn(store)
    const returned = restarted.connect(id, tokens[0])
    await vi.waitFor(() => expect(returned.payloadsOf('offer')).toEqual([answered]))
    expect(await look(restarted.games, id)).toMatchObject({ allowsRematch: false, state: { gameEnded: true } })
  })

  it('lets two others play on, and is not for a watcher, the one who offered, or one who has moved', async () => {
    const { id, tokens, decline, connect, games } = await offer(['human', 'human', 'human'])
    await decline(tokens[1])
    expect(await look(games, id)).toMatchObject({ offer: { isCalledOff: false }, state: { playerToMove: 1 } })
    await connect(id, tokens[2]).request('passMove')
    const refusals = [null, tokens[0], tokens[2]].map((token) => decline(token).catch(({ status }) => status))
    expect(await Promise.all(refusals)).toEqual([403, 409, 409])
  })
})

it('names the winner of a game that was given up, whatever the score, after a restart too', async () => {
  const { games, create, connect, store } = gamesOn()
  const { id, tokens } = await create(['human', 'human'])
  const summaryIn = (server) => server.call(id, null, ({ game }) => gameSummaryOf(game))
  expect((await summaryIn(games)).winners).toEqual([])
  await connect(id, tokens[1]).request('resignMove')
  expect(await summaryIn(gamesOn(store).games)).toMatchObject({ playerToMove: null, winners: [0] })
})

it("gives only the chat's last lines when asked", async () => {
  const { games, create, connect } = gamesOn()
  const { id, tokens } = await create()
  const player = connect(id, tokens[0])
  for (const message of ['one', 'two', 'three']) await player.request('say', { message })
  const lines = (count) => games.call(id, null, ({ game }) => viewOf(game, null, count).state)
  expect(await lines(2)).toMatchObject({
    chatMessages: [{ message: 'two' }, { message: 'three' }],
    lastChatMessageReceived: 3,
  })
  expect([(await lines(0)).chatMessages.length, (await lines(undefined)).chatMessages.length]).toEqual([0, 3])
})
