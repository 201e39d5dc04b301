import { describe, expect, it, vi } from 'vitest'
import { hashOf } from '../../../server/host/seating'
import { viewOf } from '../../../server/host/views'
import { openEventLog } from '../../../server/storage/eventLog'
import { gamesOn } from '../../fixtures/hostedGames'

const on = ({ games }, id, act) => games.call(id, null, ({ game }) => act(game))
const look = ({ games }, id, token = null) => games.call(id, token, ({ game, seat }) => viewOf(game, seat))
const namesIn = ({ state }) => state.players.map(({ name }) => name)

/** Ana is the host, and Bo has taken the second of three seats. */
async function gameWithGuest() {
  const server = gamesOn()
  const { id, tokens, invitation } = await server.create(['human', 'human', 'human'], { names: ['Ana'] })
  const act = (action) => on(server, id, action)
  const { token: bo } = await act((game) => game.takeSeat(invitation, 'Bo'))
  return { server, id, ana: tokens[0], bo, tokens, invitation, act }
}

describe('freeing a seat', () => {
  it('ends its links and sockets, and gives it to the next friend, after a restart too', async () => {
    const { server, id, ana, bo, tokens, invitation, act } = await gameWithGuest()
    const socket = server.connect(id, bo)
    await socket.request('say', { message: 'hello' })
    expect((await look(server, id)).freeableSeats).toEqual([1])
    await act((game) => game.freeSeat(ana, 1))
    expect(socket.closeCode).toBe(1008)
    const heard = socket.frames.length
    await socket.request('resignMove')
    expect(socket.frames).toHaveLength(heard)

    for (const current of [server, gamesOn(server.store)]) {
      for (const token of [bo, tokens[1], ''])
        await expect(look(current, id, token)).rejects.toMatchObject({ status: 403 })
      const view = await look(current, id)
      expect(view).toMatchObject({ freeSeats: [1, 2], freeableSeats: [], state: { moveHistory: [] } })
      expect(namesIn(view)).toEqual(['Ana', 'Player 2', 'Player 3'])
    }
    expect((await act((game) => game.takeSeat(invitation, 'Cy'))).seat).toBe(1)
    expect((await look(server, id)).state.chatMessages).toMatchObject([{ user: 'Bo', message: 'hello' }])
  })

  it('deals the next friend new tiles, loses none, and keeps them through a restart', async () => {
    const { server, id, ana, invitation, act } = await gameWithGuest()
    const tilesIn = (current) => on(current, id, ({ room }) => room.state.game)
    const before = await tilesIn(server)
    await act((game) => game.freeSeat(ana, 1))
    await act((game) => game.takeSeat(invitation, 'Cy'))
    const after = await tilesIn(server)
    expect(after.racks[1]).not.toEqual(before.racks[1])
    expect(after.racks).toEqual([before.racks[0], after.racks[1], before.racks[2]])
    const sorted = ({ bag, racks }) =>
      [bag, ...racks]
        .flat()
        .map((tile) => JSON.stringify(tile))
        .sort()
    expect([after.racks[1].length, sorted(after)]).toEqual([7, sorted(before)])
    expect(await tilesIn(gamesOn(server.store))).toEqual(after)
  })

  it('shows nothing to a socket that opens while it is being stored', async () => {
    const { server, id, ana, bo, act } = await gameWithGuest()
    const add = server.store.add.bind(server.store)
    let socket
    vi.spyOn(server.store, 'add').mockImplementationOnce((...event) => {
      socket = server.connect(id, bo)
      return add(...event)
    })
    await act((game) => game.freeSeat(ana, 1))
    await vi.waitFor(() => expect(socket.closeCode).toBe(1008))
    expect(socket.payloadsOf('initialise')).toEqual([])
  })

  it("is the host's alone to do, to a friend's seat that has not moved", async () => {
    const { server, id, ana, bo, act } = await gameWithGuest()
    const refusal = (token, seat) => act((game) => game.freeSeat(token, seat)).catch(({ status }) => status)
    expect([await refusal(bo, 1), await refusal(null, 1), await refusal(ana, 0), await refusal(ana, 7)]).toEqual([
      403, 403, 400, 400,
    ])
    for (const token of [ana, bo]) await server.connect(id, token).request('passMove')
    expect([await refusal(ana, 1), (await look(server, id, bo)).freeableSeats]).toEqual([409, []])
  })

  it('changes nothing if it cannot be stored', async () => {
    const { server, id, ana, bo, act } = await gameWithGuest()
    vi.spyOn(server.store, 'add').mockRejectedValueOnce(new Error('ENOSPC'))
    await expect(act((game) => game.freeSeat(ana, 1))).rejects.toMatchObject({ status: 503 })
    expect((await look(server, id, bo)).state.myPlayerNumber).toBe(1)
  })
})

describe("the host's invitation", () => {
  it('is given again to the host alone, and is not in the log', async () => {
    const { server, id, ana, bo, invitation, act } = await gameWithGuest()
    expect(await act((game) => game.invitationFor(ana))).toBe(invitation)
    await expect(act((game) => game.invitationFor(bo))).rejects.toMatchObject({ status: 403 })
    const events = await openEventLog(server.store, id).read()
    expect(events.map(({ type }) => type)).toEqual(['created', 'named'])
    expect(JSON.stringify(events)).not.toContain(invitation)
  })

  it('works beside the random one of a stored game, for one event', async () => {
    const { server, id: source, ana } = await gameWithGuest()
    const [created] = await openEventLog(server.store, source).read()
    const id = 'a'.repeat(20)
    await openEventLog(server.store, id).append({ ...created, invitationHash: hashOf('random') })
    const ask = () => on(server, id, (game) => game.invitationFor(ana))
    const [invitation] = await Promise.all([ask(), ask()])
    expect(await openEventLog(server.store, id).read()).toHaveLength(2)

    const restarted = gamesOn(server.store)
    const take = async (key) => (await on(restarted, id, (game) => game.takeSeat(key, ''))).seat
    expect([await take(invitation), await take('random')]).toEqual([1, 2])
  })
})

it('renames a player for everyone, keeps names apart, and stops at the limit', async () => {
  const { server, id, bo, act } = await gameWithGuest()
  const rename = (name, token = bo) => act((game) => game.rename(token, name))
  expect(await rename('ana')).toBe('ana 2')
  expect(namesIn(await look(gamesOn(server.store), id))).toEqual(['Ana', 'ana 2', 'Player 3'])
  await expect(rename('Eve', null)).rejects.toMatchObject({ status: 403 })
  for (let change = 2; change < 200; change++) await rename(`Bo ${change}`)
  await expect(rename('Bo')).rejects.toMatchObject({ status: 429 })
})
