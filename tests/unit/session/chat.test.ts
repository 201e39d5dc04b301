import { describe, expect, it, vi } from 'vitest'
import { watch } from 'vue'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { MAX_MESSAGE_LENGTH, MAX_UNSENT_MESSAGES, MAX_WORD_LENGTH } from '../../../core/game/limits'
import { REPLAY_QUIET } from '../../../layers/wordify/session/outbox'
import { createDraftStorage, openingState } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { connectingClient, frame, frames, joinedClient } from '../../fixtures/socket'

useFakeTimers()

const PROBE = frame('potentialScore', [])
const say = (message) => frame('say', { message })
const linesOf = ({ chat }) => chat.log.entries.map((entry) => entry.message ?? `${entry.word}: ${entry.definition}`)

/** Opens the next connection, replays `backlog`, answers any probes, and returns what else is sent. */
function rejoin(client, ...backlog) {
  vi.advanceTimersByTime(5000)
  client.open()
  client.receive(frames.initialise(), ...backlog)
  return afterProbes(client)
}

function afterProbes(client) {
  const sent = client.takeSent()
  if (sent[0]?.command !== PROBE.command) return sent
  expect(sent).toEqual([PROBE])
  client.receive(frames.score())
  vi.advanceTimersByTime(REPLAY_QUIET)
  return afterProbes(client)
}

/** The same browser's next page. */
function reloaded(client, draftStorage, state = undefined) {
  client.stop()
  return connectingClient(state, { draftStorage })
}

function stateWithChat(...lines) {
  const chatMessages = lines.map(([user, message]) => ({ type: 'message', user, message }))
  return openingState({ chatMessages, lastChatMessageReceived: lines.length })
}

describe('the chat', () => {
  it('is in time order, with two definitions a word and a line for a word not found', () => {
    const client = joinedClient()
    client.receive(frames.definitions(0, 'tile', 2, ['a', 'b', 'c']), frames.definitions(1, 'zzxq', 4, []))
    client.receive(frames.chat(1, 'south', 'first', 1), frames.chat(2, 'south', 'second', 3))
    expect(linesOf(client)).toEqual(['first', 'tile: a', 'tile: b', 'second', 'zzxq: '])
  })

  it('fetches what the state left out when asked, across a drop, and takes none of it for news', () => {
    const client = connectingClient({
      ...stateWithChat(['south', 'c']),
      lastChatMessageReceived: 3,
      lastDefinitionReceived: 1,
    })
    const since = () => [...new URL(client.sockets.at(-1).address).searchParams.values()].map(Number)
    const backlog = [
      frames.definitions(1, 'tile', 1),
      ...['a', 'b', 'c'].map((line, at) => frames.chat(at + 1, 'south', line)),
    ]
    client.open()
    client.receive(frames.initialise())
    expect([since(), client.chat.log.earlierCount]).toEqual([[3, 1], 3])

    client.session.fetchEarlierChat()
    rejoin(client, ...backlog.slice(0, 2))
    client.drop()
    rejoin(client, ...backlog, frames.chat(4, 'south', 'd'))
    expect([since(), client.chat.log.earlierCount]).toEqual([[0, 0], 0])
    expect(linesOf(client).toSorted()).toEqual(['a', 'b', 'c', 'd', 'tile: one'])
    expect(client.events.filter(({ type }) => type === 'chat')).toMatchObject([{ message: { message: 'd' } }])

    client.drop()
    rejoin(client)
    expect(since()).toEqual([4, 1])
  })

  it('knows a repeated message by its number, and a repeated definition by its word and time', () => {
    const client = joinedClient({ state: stateWithChat(['south', 'a']) })
    client.receive(frames.chat(1, 'south', 'a'), frames.chat(2, 'south', 'a'), frames.chat(2, 'south', 'a'))
    client.receive(frames.definitions(1, 'tile', 5), frames.definitions(0, 'tile', 5), frames.definitions(1, 'tile', 6))
    expect(linesOf(client)).toEqual(['a', 'a', 'tile: one', 'tile: one'])
  })

  it("is unread for another player's message, and not for the player's own", () => {
    const { chat, receive } = joinedClient({ state: stateWithChat(['south', 'a'], ['north', 'b']) })
    expect(chat.hasUnread).toBe(true)
    chat.markSeen(1)
    receive(frames.chat(3, 'north', 'c'))
    expect(chat.hasUnread).toBe(false)
    receive(frames.chat(4, 'south', 'd'))
    expect(chat.hasUnread).toBe(true)
  })

  describe('with a backlog of 10,000 messages', () => {
    function flooded() {
      const client = joinedClient()
      const lengths = []
      watch(
        () => client.chat.log.entries.length,
        (length) => lengths.push(length),
        { flush: 'sync' },
      )
      const { entries } = client.chat.log
      for (let number = 1; number <= 10_000; number++) client.receive(frames.chat(number, 'south', `${number}`))
      return { ...client, lengths, entries }
    }

    it('never copies it, and tells the view only a few times', () => {
      const { chat, lengths, entries } = flooded()
      vi.advanceTimersByTime(1000)
      expect(chat.log.entries).toBe(entries)
      expect(entries.every(({ message }, index) => message === `${index + 1}`)).toBe(true)
      expect(lengths.length).toBeLessThan(30)
      expect(lengths.at(-1)).toBe(10_000)
    })

    it('shows the last of it though the view disconnects', () => {
      const { controller, lengths } = flooded()
      controller.disconnect()
      expect(lengths.at(-1)).toBe(10_000)
    })
  })
})

describe('a pressed word', () => {
  it('is looked up once, in lower case, and not at all if the chat has it', () => {
    const { session, receive, takeSent } = joinedClient()
    receive(frames.definitions(1, 'dog', 1))
    const press = () => ['CAT', 'CAT', 'DOG'].map(session.outbox.lookUp)
    expect(press()).toEqual([true, true, true])
    receive(frame('askDefinitionSuccess'))
    press()
    receive(frames.definitions(2, 'cat', 2))
    press()
    expect(takeSent()).toEqual([frame('askDefinition', { word: 'cat' })])
  })
})

describe("an observer's chat", () => {
  it("gives way to the players' own after logging in", () => {
    const client = joinedClient({ initialise: frames.initialise({ playerNumber: null }) })
    client.receive(frames.chat(1, 'guest', 'a'))
    client.drop()
    rejoin(client)
    rejoin(client, frames.chat(1, 'south', 'b'))
    expect(client.sockets.at(-1).address).toContain('chatMessagesSinceMessageNumber=0')
    expect(linesOf(client)).toEqual(['b'])
  })
})

describe('a line of chat', () => {
  it('written offline waits, and goes out once on reconnection', () => {
    const client = joinedClient()
    client.drop()
    client.controller.sendChatMessage('a')
    client.controller.requestDefinition('tile')
    expect(client.chat.outbox).toMatchObject([{ stage: 'waiting' }, { stage: 'waiting' }])
    expect(rejoin(client)).toEqual([say('a'), frame('askDefinition', { word: 'tile' })])
  })

  it('in flight at a drop is sent again only if it did not get through, before any newer line', () => {
    const client = joinedClient()
    for (const message of ['hi', 'hi', 'bye']) client.controller.sendChatMessage(message)
    client.drop()
    client.controller.sendChatMessage('new')
    const backlog = [frames.chat(1, 'north', 'hi'), frames.chat(2, 'south', 'hi')]
    expect(rejoin(client, ...backlog)).toEqual([say('hi'), say('bye'), say('new')])
  })

  it("keeps its place ahead of one that the host's handler sends on reconnection", () => {
    const client = joinedClient({ onEvent: ({ type }) => type === 'move' && client.controller.sendChatMessage('b') })
    client.controller.sendChatMessage('a')
    client.drop()
    vi.advanceTimersByTime(5000)
    client.open()
    client.receive(frames.initialise({ moves: [frames.pass(0)] }))
    expect(afterProbes(client)).toEqual([say('a'), say('b')])
  })

  it('is not sent again when a reply overtakes a slow replay', () => {
    const client = joinedClient()
    for (const message of ['a', 'b']) client.controller.sendChatMessage(message)
    client.drop()
    vi.advanceTimersByTime(5000)
    client.open()
    client.receive(frames.initialise(), frames.score())
    for (const [at, message] of ['a', 'b'].entries()) {
      vi.advanceTimersByTime(REPLAY_QUIET - 1)
      client.receive(frames.chat(at + 1, 'north', message))
    }
    vi.advanceTimersByTime(REPLAY_QUIET)
    expect([client.takeSent(), client.chat.outbox]).toEqual([[PROBE], []])
  })

  it('that was accepted is never sent again', () => {
    const client = joinedClient()
    client.controller.sendChatMessage('a')
    client.receive(frame('chatSuccess'))
    client.drop()
    expect(rejoin(client)).toEqual([])
  })

  it('that asks for a definition is sent again if the replay skips the answer', () => {
    const client = joinedClient()
    client.controller.requestDefinition('tile')
    client.receive(frame('askDefinitionSuccess'))
    client.drop()
    expect(rejoin(client)).toEqual([frame('askDefinition', { word: 'tile' })])
  })

  it('written before the first connection is not mistaken for the same words of long ago', () => {
    const client = connectingClient()
    client.controller.sendChatMessage('hi')
    client.open()
    client.receive(frames.initialise(), frames.chat(1, 'north', 'hi'))
    client.drop()
    expect(rejoin(client)).toEqual([say('hi')])
  })

  it("is not sent again after a reload if the page's state shows it", () => {
    const before = joinedClient({ state: stateWithChat(['north', 'hi']) })
    for (const message of ['hi', 'hi']) before.controller.sendChatMessage(message)
    const after = connectingClient(stateWithChat(['north', 'hi'], ['south', 'hi'], ['north', 'hi']))
    after.session.outbox.restore(before.chat.outbox)
    expect(rejoin(after)).toEqual([say('hi')])
  })

  it('is not lost in a reload because its twin got through', () => {
    const before = joinedClient()
    for (const message of ['hi', 'hi']) before.controller.sendChatMessage(message)
    before.receive(frames.chat(1, 'north', 'hi'))
    const after = connectingClient()
    after.session.outbox.restore(before.chat.outbox)
    expect(rejoin(after, frames.chat(1, 'north', 'hi'))).toEqual([say('hi')])
  })

  it('is not lost in a reload because its twin was accepted and not yet shown', () => {
    const draftStorage = createDraftStorage()
    const client = joinedClient({ draftStorage })
    client.controller.sendChatMessage('ok')
    client.receive(frame('chatSuccess'))
    client.drop()
    client.controller.sendChatMessage('ok')
    expect(rejoin(reloaded(client, draftStorage), frames.chat(1, 'north', 'ok'))).toEqual([say('ok')])
  })

  it.each([
    ['accepted', (client) => client.receive(frame('askDefinitionSuccess'))],
    ['cut off', (client) => client.drop()],
  ])('that asks again for a word not found, and was %s, outlives a reload', (_, befall) => {
    const draftStorage = createDraftStorage()
    const client = joinedClient({ draftStorage })
    const notFound = frames.definitions(1, 'tile', 1, [])
    client.receive(notFound)
    client.controller.requestDefinition('tile')
    befall(client)
    expect(rejoin(reloaded(client, draftStorage), notFound)).toEqual([frame('askDefinition', { word: 'tile' })])
  })

  it.each([0, 1])('written offline is sent once from two tabs, when tab %i connects first', (first) => {
    const draftStorage = createDraftStorage()
    const tabs = [connectingClient(undefined, { draftStorage })]
    tabs[0].controller.sendChatMessage('a')
    tabs.push(connectingClient(undefined, { draftStorage }))
    const inOrder = [tabs[first], tabs[1 - first]]
    const said = () => tabs.flatMap(({ sockets }) => sockets[0].sent).filter(({ command }) => command === 'say')
    for (const tab of inOrder) {
      tab.open()
      tab.receive(frames.initialise(), frames.score())
    }
    vi.advanceTimersByTime(REPLAY_QUIET)
    for (const tab of inOrder) tab.receive(frames.score())
    expect(said()).toEqual([say('a')])
  })

  it('from each of two tabs is kept', () => {
    const draftStorage = createDraftStorage()
    const tabs = [0, 1].map(() => connectingClient(undefined, { draftStorage }))
    for (const [at, message] of ['a', 'b', 'c'].entries()) tabs[at % 2].controller.sendChatMessage(message)
    tabs[1].stop()
    expect(rejoin(reloaded(tabs[0], draftStorage))).toEqual([say('a'), say('b'), say('c')])
  })

  it('is sent though storage is full', () => {
    const draftStorage = createDraftStorage()
    const first = connectingClient(undefined, { draftStorage })
    first.controller.sendChatMessage('a')
    const client = reloaded(first, { ...draftStorage, write: () => false })
    client.controller.sendChatMessage('b')
    expect(rejoin(client)).toEqual([say('a'), say('b')])
  })

  it("is not sent again if the host's new state shows it", () => {
    const client = joinedClient()
    client.controller.sendChatMessage('hi')
    client.drop()
    client.session.updateState(readGameState(stateWithChat(['north', 'hi']), 'state'))
    expect(rejoin(client)).toEqual([])
  })

  it('that is refused is kept with its reason, and not sent again', () => {
    const client = joinedClient()
    client.controller.sendChatMessage('a')
    client.receive(frames.error('Log in to chat'))
    client.drop()
    expect(rejoin(client)).toEqual([])
    expect(client.chat.outbox).toMatchObject([{ stage: 'refused', problem: { text: 'Log in to chat' } }])
  })

  it('that was refused is not sent after a reload either', () => {
    const client = connectingClient()
    client.session.outbox.restore([{ command: { type: 'say', message: 'a' }, after: 0, isRefused: true }])
    expect(rejoin(client)).toEqual([])
    expect(client.chat.outbox).toMatchObject([{ stage: 'refused', problem: { reason: 'notSent' } }])
  })

  it('is limited in characters, of which an emoji is one', () => {
    const { controller, chat } = joinedClient()
    expect(controller.sendChatMessage('🎉'.repeat(MAX_MESSAGE_LENGTH))).toBe(true)
    expect(controller.sendChatMessage('a'.repeat(MAX_MESSAGE_LENGTH + 1))).toBe(false)
    expect(chat.problem).toEqual({ reason: 'messageTooLong', count: MAX_MESSAGE_LENGTH })
  })

  it('is refused for as long as too many are waiting', () => {
    const client = connectingClient()
    const results = Array.from({ length: MAX_UNSENT_MESSAGES + 1 }, () => client.controller.sendChatMessage('a'))
    expect(results.indexOf(false)).toBe(MAX_UNSENT_MESSAGES)
    rejoin(client)
    expect(client.chat.problem.reason).toBe('tooManyUnsent')
    client.receive(frame('chatSuccess'))
    expect(client.chat.problem).toBeNull()
  })

  it('is refused for a word too long to define, until the text is changed', () => {
    const { controller, chat, takeSent } = joinedClient()
    expect(controller.requestDefinition('a'.repeat(MAX_WORD_LENGTH + 1))).toBe(false)
    expect([chat.problem, takeSent()]).toEqual([{ reason: 'wordTooLong', count: MAX_WORD_LENGTH }, []])
    chat.setTyped('!define a')
    expect(chat.problem).toBeNull()
  })

  it.each([
    ['Only logged in players can chat.', false],
    ['Observers cannot chat.', false],
    ['Internal server error', true],
  ])('refused with %j leaves canChat %j', (error, canChat) => {
    const { controller, receive, status } = joinedClient({ initialise: frames.initialise({ playerNumber: null }) })
    controller.sendChatMessage('a')
    receive(frames.error(error))
    expect(status.canChat).toBe(canChat)
  })

  it("is not sent if it is empty, has no word to define, or is an observer's look-up", () => {
    const { controller, chat, takeSent } = joinedClient({ initialise: frames.initialise({ playerNumber: null }) })
    expect(controller.sendChatMessage(' \n')).toBe(false)
    expect([controller.requestDefinition(' '), chat.problem.reason]).toEqual([false, 'noWordToDefine'])
    expect([controller.requestDefinition('a'), chat.problem.reason]).toEqual([false, 'observersCannotDefine'])
    expect(takeSent()).toEqual([])
  })
})
