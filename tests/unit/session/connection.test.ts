import { createPinia, getActivePinia } from 'pinia'
import { describe, expect, it, vi } from 'vitest'
import { nextTick } from 'vue'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { createClient, layOut, openingState } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { connectingClient, fakeNetwork, frame, frames, joinedClient, placed, shownBy } from '../../fixtures/socket'

useFakeTimers()

const PROBE = frame('potentialScore', [])

describe('a lost connection', () => {
  it('shows at once, and is back only when the game has come again', () => {
    const { status, drop, open, receive } = joinedClient()
    drop()
    expect(status).toMatchObject({ isLost: true, isLive: false })
    vi.advanceTimersByTime(5000)
    open()
    expect(status).toMatchObject({ isLost: true, isLive: false })
    receive(frames.initialise())
    expect(status).toMatchObject({ isLost: false, isLive: true })
  })

  it('is not what a first attempt is, until it fails', () => {
    const { status, drop } = connectingClient()
    expect(status.isLost).toBe(false)
    drop()
    expect(status).toMatchObject({ isLost: true, hasJoined: false })
  })

  it('is not what a wrong token is: the reason stands alone, nobody is online, and the attempts go on', () => {
    const { status, game, open, receive, drop, sockets } = connectingClient()
    for (const attempt of [1, 2]) {
      expect(sockets).toHaveLength(attempt)
      open()
      receive(frames.error('No such game'))
      drop()
      vi.advanceTimersByTime(5000)
      expect(status).toMatchObject({ isLost: false, problem: { text: 'No such game' } })
      expect(game.current.players.map(({ connected }) => connected)).toEqual([false, false])
    }
    open()
    receive(frames.initialise())
    drop()
    expect(status).toMatchObject({ isLost: true, problem: null })
  })

  it('is not what a disconnect is', () => {
    const { status, controller, events } = joinedClient()
    controller.disconnect()
    expect(status).toMatchObject({ isLost: false, isLive: false })
    const states = events.flatMap(({ state }) => state ?? [])
    expect(states).toEqual(['connecting', 'connected', 'disconnected'])
  })

  it('is assumed when the browser is offline, until the server is heard', () => {
    const { status, session, takeSent, receive } = joinedClient()
    session.markOffline()
    expect(status.isLive).toBe(false)
    expect(takeSent()).toEqual([PROBE])
    receive(frames.score())
    expect(status.isLive).toBe(true)
  })
})

describe.each([-2, 2])('a device whose clock is %i hours fast', (hours) => {
  const serverTime = (ago) => new Date(Date.now() - hours * 3600_000 - ago).toISOString()
  const presence = (command, playerNumber, ago = 0) => frame(command, { playerNumber, when: serverTime(ago) })
  const absence = ({ game }) => Date.now() - game.current.players[1].lastSeen

  it('sees a player leave just now', () => {
    const client = joinedClient()
    client.receive(presence('playerDisconnect', 2))
    expect(absence(client)).toBe(0)
  })

  it('knows how long ago one left, from the game or from a frame that was held up', () => {
    const connectionStatuses = [{ playerNumber: 2, active: false, lastSeen: serverTime(300_000) }]
    const initialise = frames.initialise({ connectionStatuses })
    const client = joinedClient({ initialise })
    for (const next of [presence('playerConnect', 1), initialise, presence('playerDisconnect', 2, 300_000)]) {
      client.receive(next)
      expect(absence(client)).toBe(300_000)
    }
  })
})

describe('the since parameters', () => {
  const since = (chat, definitions) =>
    `ws://table.test/game?chatMessagesSinceMessageNumber=${chat}&definitionsSinceMessageNumber=${definitions}`

  it('go on every reconnection, which keeps the chat', () => {
    const { receive, drop, open, sockets, chat } = joinedClient()
    receive(frames.chat(1, 'south', 'a'), frames.chat(2, 'south', 'b'), frames.definitions(2, 'tile', 3))
    drop()
    vi.advanceTimersByTime(5000)
    open()
    receive(frames.initialise())
    expect(sockets.map(({ address }) => address)).toEqual(['ws://table.test/game', since(2, 1)])
    expect(chat.log.entries).toHaveLength(3)
  })

  it('go on a first connection whose state holds chat', () => {
    const chatMessages = [{ type: 'message', user: 'south', message: 'a' }]
    const { sockets } = connectingClient(openingState({ chatMessages, lastChatMessageReceived: 4 }))
    expect(sockets[0].address).toBe(since(4, 0))
  })
})

describe('a quiet connection', () => {
  it('is probed after every 15 seconds of silence, and kept if it answers', () => {
    const { takeSent, receive, sockets } = joinedClient()
    for (let round = 0; round < 3; round++) {
      vi.advanceTimersByTime(14_999)
      expect(takeSent()).toEqual([])
      vi.advanceTimersByTime(1)
      expect(takeSent()).toEqual([PROBE])
      receive(frames.score())
    }
    expect(sockets).toHaveLength(1)
  })

  it('is probed at once on request, one probe at a time', () => {
    const { session, takeSent } = joinedClient()
    session.probe()
    session.probe()
    expect(takeSent()).toEqual([PROBE])
  })

  it.each([
    ['a probe', ({ session }) => session.probe()],
    ['a move', ({ controller }) => controller.submitPassMove()],
    ['a message', ({ controller }) => controller.sendChatMessage('hi')],
  ])('is given up when %s goes unanswered for 10 seconds, whatever else arrives', (_, ask) => {
    const client = joinedClient()
    ask(client)
    vi.advanceTimersByTime(9999)
    client.receive(frames.chat(1, 'south', 'still here'))
    expect(client.status.isLive).toBe(true)
    vi.advanceTimersByTime(1)
    expect(client.status.isLost).toBe(true)
    vi.advanceTimersByTime(5000)
    expect(client.sockets).toHaveLength(2)
  })

  it('is given up when it opens and no game comes', () => {
    const { open, sockets } = connectingClient()
    open()
    vi.advanceTimersByTime(15_000)
    expect(sockets).toHaveLength(2)
  })
})

describe('the end of a session', () => {
  async function busyClient() {
    const client = joinedClient()
    layOut(client, placed('H8', 'C A T'))
    await nextTick()
    client.controller.submitBoardMove(client.draft.placements)
    client.controller.sendChatMessage('hi')
    client.receive(frames.play(0, 'H8', 'C A T'), frame('playerPassMove'))
    for (let number = 1; number <= 30; number++) client.receive(frames.chat(number, 'south', 'a'))
    return client
  }

  it.each([
    ['disconnect', ({ controller }) => controller.disconnect()],
    ['stopping its scope', ({ stop }) => stop()],
  ])('by %s leaves no timer and no socket', async (_, end) => {
    const client = await busyClient()
    end(client)
    await nextTick()
    expect(vi.getTimerCount()).toBe(0)
    expect(client.sockets.map(({ isClosed }) => isClosed)).toEqual([true])
  })

  it.each(['connecting', 'connected', 'turn'])("from the host's handler for %s leaves no timer", (trigger) => {
    const network = fakeNetwork()
    const client = createClient(undefined, {
      onEvent: ({ type, state }) => (state ?? type) === trigger && client.controller.disconnect(),
    })
    client.session.connect(network.transport)
    network.sockets[0].onopen?.()
    network.sockets[0].onmessage?.({ data: JSON.stringify(frames.initialise()) })
    expect(client.status.connection).toBe('disconnected')
    expect(vi.getTimerCount()).toBe(0)
  })
})

describe('another server', () => {
  it('is deaf to a transport that goes on talking', () => {
    let old
    const client = createClient()
    client.session.connect({ connect: (listener) => (old = listener), disconnect() {} })
    client.session.connect(fakeNetwork().transport)
    const before = shownBy(client)
    old.onState('connected')
    old.onFrame(JSON.stringify(frames.initialise()))
    expect(shownBy(client)).toEqual(before)
    expect(client.status.connection).toBe('connecting')
  })

  it("gets none of the old game's chat, shown or unsent", () => {
    const client = joinedClient()
    client.receive(frames.chat(1, 'south', 'old'))
    client.controller.sendChatMessage('unanswered')
    const next = fakeNetwork()
    client.session.connect(next.transport)
    next.open()
    next.receive(frames.initialise(), frames.chat(1, 'south', 'new'))
    expect(next.sockets[0]).toMatchObject({ address: 'ws://table.test/game', sent: [] })
    expect(client.chat.log.entries.map(({ message }) => message)).toEqual(['new'])
    expect(client.chat.outbox).toMatchObject([{ stage: 'refused' }])
  })

  it('with a bad address leaves the good connection alone', () => {
    const { controller, status } = joinedClient()
    expect(() => controller.connect('nonsense')).toThrow('url: "nonsense"')
    expect(status.isLive).toBe(true)
  })
})

describe('the host', () => {
  it('gets the frames that the view does not know, even before the game', () => {
    const { open, receive, otherFrames, status } = connectingClient()
    open()
    receive(frame('initialNotifications', [1]), frame('localNotice', { reason: 'wordsLoading' }), frames.initialise())
    expect([otherFrames, status.notice]).toEqual([[['initialNotifications', [1]]], 'wordsLoading'])
    receive(frame('localNotice', { reason: null }))
    expect(status.notice).toBeNull()
  })

  it('keeps its own Pinia active, to the very end', () => {
    // Pinia warns of any look at the active instance outside a component.
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const hostPinia = createPinia()
    const { stop } = joinedClient({ hostPinia })
    expect(getActivePinia()).toBe(hostPinia)
    stop()
    expect(getActivePinia()).toBe(hostPinia)
  })

  it('can replace the state, and hears what is new in it', () => {
    const { session, events, draft } = createClient()
    const state = openingState({ moveHistory: [{ type: 'pass' }], playerToMove: 1, potentialScore: 7 })
    session.updateState(readGameState(state, 'state'))
    expect(events).toMatchObject([{ type: 'move' }, { type: 'turn', player: 1, isMine: false }])
    expect(draft.potentialScore).toBe(7)
  })
})
