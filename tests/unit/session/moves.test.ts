import { describe, expect, it, vi } from 'vitest'
import { nextTick, ref } from 'vue'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { draftFault, layOut, openingState, squareNamed, textOf, tilesOf } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { frame, frames, joinedClient, placed, shownBy, wireTiles } from '../../fixtures/socket'

useFakeTimers()

const rackOf = ({ draft }) => textOf(draft.rack.map(({ tile }) => tile))
const CAT = placed('H8', 'C A T')
const bothOrders = (reply, broadcast) => [
  ['reply', [reply, broadcast]],
  ['broadcast', [broadcast, reply]],
]

function submitting(placements = CAT) {
  const client = joinedClient()
  layOut(client, placements)
  client.controller.submitBoardMove(client.draft.placements)
  return client
}

function reconnect({ drop, open, receive }, initialise) {
  drop()
  vi.advanceTimersByTime(5000)
  open()
  receive(initialise)
}

function expectResync({ sockets }, after) {
  if (after) vi.advanceTimersByTime(after - 1)
  if (after) expect(sockets[0].isClosed).toBe(false)
  vi.advanceTimersByTime(2)
  expect(sockets).toHaveLength(2)
}

describe('a move', () => {
  it.each(bothOrders(frames.played('X Y Z S E E _'), frames.play(0, 'H8', 'C A T')))(
    'is sent once and stays on the board, with its %s first',
    (_, answers) => {
      const client = submitting()
      for (const answer of answers) {
        expect(client.controller.submitBoardMove(CAT)).toBe(false)
        expect(client.controller.submitPassMove()).toBe(false)
        client.receive(answer)
        expect(client.game.board[squareNamed('H8')]).toMatchObject({ letter: 'C' })
        expect(client.draft.candidates).toEqual([])
      }
      expect(client.takeSent()).toEqual([frame('boardMove', placed('H8', 'C A T', wireTiles))])
      expect(client.game.isMoving).toBe(false)
    },
  )

  it('is sent once though the game is sent twice', () => {
    const { receive, controller } = submitting()
    receive(frames.initialise())
    expect(controller.submitBoardMove(CAT)).toBe(false)
  })

  it('is never queued while offline', () => {
    const client = joinedClient()
    client.drop()
    expect(client.controller.submitPassMove()).toBe(false)
    vi.advanceTimersByTime(5000)
    client.open()
    expect(client.controller.submitPassMove()).toBe(false)
    client.receive(frames.initialise())
    expect(client.takeSent()).toEqual([])
  })

  it('that is refused leaves its tiles where they are, and can be tried again', () => {
    const { receive, draft, controller } = submitting()
    receive(frames.error('The following words are not in the scrabble dictionary: ["CAT"]'))
    expect(draft.problem).toEqual({ reason: 'unknownWords', words: ['CAT'] })
    expect(draft.placements).toEqual(CAT)
    expect(controller.submitBoardMove(CAT)).toBe(true)
    expect(draft.problem).toBeNull()
  })

  it('lost with the connection is still the draft', () => {
    const client = submitting()
    reconnect(client, frames.initialise())
    expect(client.draft.placements).toEqual(CAT)
    expect(client.draft.canPlace).toBe(true)
  })

  it('played as the connection dropped is on the board', () => {
    const client = submitting()
    reconnect(client, frames.initialise({ moves: [frames.play(0, 'H8', 'C A T')], rack: 'T A C S E E _' }))
    expect(client.draft.candidates).toEqual([])
    expect(rackOf(client)).toBe('S E E _ T A C')
  })

  it.each([
    ['broadcast', frames.played('X Y Z S E E _')],
    ['reply', frames.play(0, 'H8', 'C A T')],
  ])('whose %s never comes makes the view fetch the game again', (_, half) => {
    const client = submitting()
    client.receive(half)
    vi.advanceTimersByTime(15_000)
    expect(client.sockets).toHaveLength(2)
  })

  it('whose reply cannot be read makes the view fetch the game again', () => {
    const client = submitting()
    client.receive(frame('boardMoveSuccess', { rack: 'none' }))
    expectResync(client)
  })

  it('exchanges a blank without its letter', () => {
    const { controller, takeSent } = joinedClient()
    controller.submitExchangeMove(tilesOf('q E'))
    expect(takeSent()).toEqual([frame('exchangeMove', wireTiles('_ E'))])
  })

  it('with bad arguments throws, and sends nothing', () => {
    const { controller, takeSent } = joinedClient()
    expect(() => controller.submitExchangeMove([])).toThrow('tiles: must be an array of 1 to 7')
    expect(() => controller.submitBoardMove(placed('H8', 'A _'))).toThrow('placements[1].tile: a blank')
    expect(() => controller.submitBoardMove(placed('O8', 'A T'))).toThrow('placements[1].pos.x')
    expect(takeSent()).toEqual([])
  })
})

describe("the server's moves", () => {
  it('count once when repeated', () => {
    const client = joinedClient()
    client.receive(frames.pass(0), frames.play(1, 'H8', 'D O G'))
    const before = [shownBy(client), client.events.length]
    client.receive(frames.play(1, 'H8', 'D O G'), frames.pass(0))
    expect([shownBy(client), client.events.length]).toEqual(before)
    expect(client.status.isLive).toBe(true)
  })

  it('make the view fetch the game at once when one is missing', () => {
    const client = joinedClient()
    client.receive(frames.play(1, 'H8', 'D O G'))
    expect(client.game.current.moves).toEqual([])
    expectResync(client)
  })

  it('are reported and not applied when they cover a played tile', () => {
    const client = joinedClient({ initialise: frames.initialise({ moves: [frames.play(0, 'H8', 'C A T')] }) })
    client.receive(frames.play(1, 'J8', 'D O G'))
    expect(client.game.current.moves).toHaveLength(1)
    expect(client.events.at(-1).type).toBe('badFrame')
    expectResync(client, 10_000)
  })

  it('can end the game by passes, the last of which is a move', () => {
    const { receive, game, events } = joinedClient()
    receive(frames.pass(0), frames.pass(1), frames.pass(2), frames.lastPass(3, [-8, -5]), frames.lastPass(3, [-8, -5]))
    expect(game.current.moves.map(({ type }) => type)).toEqual(['pass', 'pass', 'pass', 'pass'])
    expect(game.current).toMatchObject({ ended: true, tilesRemaining: 86 })
    expect(events.at(-1)).toEqual({ type: 'gameOver', winners: [1], scores: [-8, -5] })
  })
})

describe('a move from another tab', () => {
  it('takes its tiles from the draft, and then fetches the new rack', () => {
    const client = joinedClient()
    layOut(client, placed('H9', 'S E T'))
    client.receive(frames.play(0, 'H8', 'C A T'))
    expect(rackOf(client)).toBe('S E E _')
    expectResync(client, 2000)
  })

  it('needs no new rack if it is a pass', () => {
    const { receive, sockets, game } = joinedClient()
    receive(frames.pass(0))
    vi.advanceTimersByTime(14_000)
    expect(sockets).toHaveLength(1)
    expect(game.isMoving).toBe(false)
  })

  it("is not taken for the exchange of this tab's that it beat", () => {
    const client = joinedClient()
    client.controller.submitExchangeMove(tilesOf('C'))
    client.receive(frames.pass(0), frames.error('Not your move'))
    expect(client.game.current.moves[0].own.exchanged).toBeUndefined()
    expectResync(client, 2000)
  })

  it('does not make the player look absent when that tab closes', () => {
    const { receive, game } = joinedClient()
    const when = new Date().toISOString()
    receive(...[1, 2].map((playerNumber) => frame('playerDisconnect', { playerNumber, when })))
    expect(game.current.players).toMatchObject([{ connected: true }, { connected: false, lastSeen: Date.now() }])
  })
})

describe("the rack's order", () => {
  it.each(bothOrders(frames.played('E X _ S T A C'), frames.play(0, 'H8', 'E E')))(
    'survives a draw, with the %s first, and new tiles join at the end',
    (_, answers) => {
      const client = joinedClient()
      client.draft.dropTile(client.draft.rack[6].id, { slot: 0 })
      layOut(client, placed('H8', 'E E'))
      client.controller.submitBoardMove(client.draft.placements)
      client.receive(...answers, frames.play(1, 'H9', 'D O'))
      expect(rackOf(client)).toBe('_ C A T S E X')
    },
  )

  it('gives up the very tile that was offered, and not its twin', () => {
    const client = joinedClient({ initialise: frames.initialise({ rack: 'E A T E' }) })
    client.draft.offer([client.draft.rack[0].id])
    client.controller.submitExchangeMove(tilesOf('E'))
    client.receive(frames.exchanged('X E A T'), frames.exchange(0))
    expect(rackOf(client)).toBe('A T E X')
  })

  it("survives a pass and an opponent's play over the candidates, learnt on reconnecting", () => {
    const client = joinedClient()
    layOut(client, CAT)
    reconnect(client, frames.initialise({ moves: [frames.pass(0), frames.play(1, 'H8', 'D O G')] }))
    expect(rackOf(client)).toBe('C A T S E E _')
  })
})

describe('off turn', () => {
  const initialise = frames.initialise({ moves: [frames.pass(0)] })

  it('the rack can be arranged, and no tile laid', () => {
    const client = joinedClient({ initialise })
    layOut(client, CAT)
    client.draft.dropTile(client.draft.rack[0].id, { slot: 2 })
    expect(rackOf(client)).toBe('A T C S E E _')
  })

  it('with planAhead, only the tile that an opponent covers goes back', () => {
    const client = joinedClient({ initialise, planAhead: () => true })
    layOut(client, CAT)
    client.receive(frames.play(1, 'J8', 'T O'))
    expect(client.draft.placements).toEqual(CAT.slice(0, 2))
    expect(rackOf(client)).toBe('T S E E _')
    expect(draftFault(client)).toBeUndefined()
  })

  it('tiles go back when the host turns planAhead off', async () => {
    const planAhead = ref(true)
    const client = joinedClient({ initialise, planAhead: () => planAhead.value })
    layOut(client, CAT)
    planAhead.value = false
    await nextTick()
    expect(client.draft.candidates).toEqual([])
  })
})

describe('the potential score', () => {
  async function lay(client, square, text) {
    layOut(client, placed(square, text))
    await nextTick()
  }

  it('never labels a newer draft', async () => {
    const client = joinedClient()
    await lay(client, 'H8', 'C A')
    await lay(client, 'J8', 'T')
    client.receive(frames.score(8))
    expect(client.draft.potentialScore).toBeNull()
    client.receive(frames.score(10))
    expect(client.draft.potentialScore).toBe(10)
    layOut(client, placed('K8', 'S'))
    expect(client.draft.potentialScore).toBeNull()
  })

  it("is not changed by a probe's answer, or by arranging the rack", async () => {
    const client = joinedClient()
    await lay(client, 'H8', 'C A')
    client.receive(frames.score(8))
    client.session.probe()
    client.receive(frames.score(0))
    client.draft.dropTile(client.draft.rack[0].id, { slot: 5 })
    expect(client.draft.potentialScore).toBe(8)
  })

  it("is asked for again after the host's new state", async () => {
    const client = joinedClient()
    await lay(client, 'H8', 'C A')
    client.receive(frames.score(8))
    client.session.updateState(readGameState(openingState({ rack: tilesOf('C A T S E E _') }), 'state'))
    await nextTick()
    client.receive(frames.score(9))
    expect(client.draft.potentialScore).toBe(9)
  })

  it.each([
    [[], 0, 0],
    [[0, 1], 0, 8],
    [[0, 1], 9, 9],
  ])('after the opening passes %j, when the server says %j, is %j', async (passes, said, score) => {
    const client = joinedClient({ initialise: frames.initialise({ moves: passes.map(frames.pass) }) })
    await lay(client, 'H8', 'C A')
    client.receive(frames.score(said))
    expect(client.draft.potentialScore).toBe(score)
  })

  it('is not asked for while a blank has no letter', async () => {
    const client = joinedClient()
    await lay(client, 'H8', 'C _')
    expect(client.takeSent()).toEqual([])
  })

  it('is asked for again after a reconnection', async () => {
    const client = joinedClient()
    await lay(client, 'H8', 'C A')
    client.drop()
    await vi.advanceTimersByTimeAsync(5000)
    client.open()
    client.receive(frames.initialise())
    await nextTick()
    expect(client.takeSent()).toEqual([frame('potentialScore', placed('H8', 'C A', wireTiles))])
  })

  it('takes the error that answers it, and leaves a move waiting for its own', async () => {
    const client = joinedClient()
    await lay(client, 'H8', 'C A')
    client.controller.submitBoardMove(client.draft.placements)
    client.receive(frames.error('no score'))
    expect(client.draft.problem).toBeNull()
    expect(client.game.isMoving).toBe(true)
  })
})
