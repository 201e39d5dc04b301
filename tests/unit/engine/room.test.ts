import { describe, expect, it, vi } from 'vitest'
import { HOUSE_RULES } from '../../../core/game/rules'
import { seatNames } from '../../../engine/room/names'
import { joinRoom, openRoom, wordAt } from '../../fixtures/practice'

const NOON = Date.parse('2026-03-01T12:00:00Z')
const DEFINITION = { partOfSpeech: 'noun', definition: 'a flat piece', example: null }
const commandsOf = ({ frames }) => frames.map(({ command }) => command)
const payloadsOf = ({ frames }, name) => frames.filter(({ command }) => command === name).map(({ payload }) => payload)

function open(options = {}) {
  const clock = { time: NOON, now: () => clock.time }
  const define = async (word) => (word === 'tile' ? [DEFINITION, DEFINITION, DEFINITION] : [])
  return { clock, ...openRoom({ clock, define, bag: [...'CATSQ_E', ...'DOGSZXE', ...'ABCDEFG'], ...options }) }
}

describe('replies', () => {
  it('come one for each frame and in order, whether slow, malformed or over a limit', async () => {
    const { room, clock } = open({ limits: { framesPerSecond: 1, frameBytes: 100 } })
    const north = joinRoom(room, 0)
    const probe = '{"command":"potentialScore","payload":[]}'
    for (const text of ['{"command":"passMove","payload":null}', '{', `"${'é'.repeat(50)}"`, probe, probe, probe])
      north.receive(text)
    clock.time += 1000
    await north.receive(probe)
    expect(north.frames.slice(3).map(({ command, payload }) => payload.error ?? command)).toEqual([
      'passMoveSuccess',
      'playerPassMove',
      expect.stringMatching(/^Bad frame: Invalid JSON/),
      'Frame too large: the limit is 100 bytes.',
      'potentialScore',
      'potentialScore',
      'Too many requests: the limit is 1 a second.',
      'potentialScore',
    ])
  })

  it.each([
    [{ command: 'resign', payload: null }, 'command'],
    [{ command: 'passMove' }, 'payload'],
    [{ command: 'boardMove', payload: wordAt('O8', 'across', 'AT') }, 'payload.1.pos.x'],
    [{ command: 'potentialScore', payload: wordAt('A8', 'across', 'ABCDEFGH') }, 'payload'],
    [{ command: 'say', payload: { message: ' ' } }, 'payload.message'],
    [{ command: 'say', payload: { message: 'a'.repeat(2001) } }, 'payload.message'],
    [{ command: 'askDefinition', payload: { word: 7 } }, 'payload.word'],
    [null, 'frame'],
  ])('name the field at fault in bad frame %#', async (frame, field) => {
    const north = joinRoom(open().room, 0)
    await north.receive(JSON.stringify(frame))
    expect(north.frames.slice(3)).toEqual([
      { command: 'error', payload: { error: expect.stringContaining(`Bad ${field}: `) } },
    ])
  })

  it('wait until the event is stored', async () => {
    let finishWrite
    const { room } = open({ log: { append: () => new Promise((resolve) => (finishWrite = resolve)) } })
    const north = joinRoom(room, 0)
    const reply = north.request('passMove')
    await vi.waitUntil(() => finishWrite)
    expect(commandsOf(north).at(-1)).toBe('playerConnect')
    expect(room.state.game.turns).toEqual([])
    finishWrite()
    expect((await reply).command).toBe('passMoveSuccess')
  })

  it('are errors when the event cannot be stored, and the move can be made again', async () => {
    const failure = new Error('disk full')
    const onError = vi.fn()
    const north = joinRoom(open({ log: { append: vi.fn().mockRejectedValueOnce(failure) }, onError }).room, 0)
    expect((await north.request('passMove')).payload.error).toMatch(/Try again/)
    expect(onError).toHaveBeenCalledWith(failure)
    expect((await north.request('passMove')).command).toBe('passMoveSuccess')
    expect(payloadsOf(north, 'playerPassMove')).toHaveLength(1)
  })
})

describe('chat', () => {
  it('is numbered from 1, with definitions from 1 live and from 0 on replay', async () => {
    const { room } = open()
    const north = joinRoom(room, 0)
    for (const word of ['tile', 'zzxq']) {
      await north.request('say', { message: word })
      await north.request('askDefinition', { word })
    }
    const late = joinRoom(room, 1)
    const returning = joinRoom(room, 1, { chat: 1, definitions: 1 })
    await room.settled()

    const when = '2026-03-01T12:00:00.000Z'
    const numbers = (client) => payloadsOf(client, 'wordDefinitions').map(({ definitionNumber }) => definitionNumber)
    expect([north, late, returning].map(numbers)).toEqual([[2, 3], [1, 2], [2]])
    expect(returning.frames.slice(2, 4)).toEqual([
      {
        command: 'wordDefinitions',
        payload: { word: 'zzxq', when, definitionNumber: 2, playable: false, definitions: [] },
      },
      { command: 'playerChat', payload: { player: 'north', message: 'zzxq', when, messageNumber: 2 } },
    ])
  })

  it('is refused once it is full, while play goes on', async () => {
    const north = joinRoom(open({ limits: { chatEntries: 1 } }).room, 0)
    await north.request('say', { message: 'hello' })
    expect((await north.request('say', { message: 'again' })).payload.error).toMatch(/chat is full/)
    expect((await north.request('askDefinition', { word: 'tile' })).payload.error).toMatch(/chat is full/)
    expect((await north.request('passMove')).command).toBe('passMoveSuccess')
  })
})

it.each([
  ['en', ' Café ', true],
  ['en', 'two words', false],
  ['es', 'cancio\u0301n', true],
  ['es', 'nin\u0303o', true],
  ['es', 'ñota', false],
])('says whether, in %s, "%s" is playable', async (language, word, playable) => {
  const north = joinRoom(openRoom({ language }).room, 0)
  await north.request('askDefinition', { word })
  expect(payloadsOf(north, 'wordDefinitions')).toMatchObject([{ word, playable }])
})

describe('a name', () => {
  it('is announced, differs from the others, and outlasts a restart with the claim on its seat', async () => {
    const { room, events } = open()
    const north = joinRoom(room, 0)
    await room.nameSeat(1, '', 'a hash')
    await room.nameSeat(1, 'North')
    await room.nameSeat(0, 'north')

    const { players, connectionStatuses } = payloadsOf(north, 'initialise').at(-1)
    expect(players.map(({ name }) => name)).toEqual(['north', 'North 2'])
    expect(connectionStatuses[0].active).toBe(true)
    expect(events).toHaveLength(3)
    expect(open({ events }).room.state.seats[1]).toMatchObject({ name: 'North 2', guestTokenHash: 'a hash' })
  })

  it('changes nothing when it cannot be stored', async () => {
    const { room } = open({ log: { append: () => Promise.reject(new Error('Disk full')) } })
    await expect(room.nameSeat(0, 'Ana', 'a hash')).rejects.toThrow('Disk full')
    expect(room.state.seats[0]).toEqual({ kind: 'human', name: 'north', tokenHash: '' })
  })

  it("is in the game's language where none is given", () => {
    expect(seatNames('es', ['human', 'bot', 'human'], [null, '', 'Ana'])).toEqual(['Jugador 1', 'Ordenador', 'Ana'])
    expect(seatNames('en', ['bot', 'bot', 'human'], [null, null, 'Computer 1'])).toEqual([
      'Computer 1',
      'Computer 2',
      'Computer 1 2',
    ])
  })
})

it('reports a seat gone only when its last connection leaves, and remembers when after a restart', async () => {
  const { room, clock, events } = open()
  const [north, firstTab, secondTab] = [0, 1, 1].map((seat) => joinRoom(room, seat))
  await firstTab.leave()
  clock.time += 60_000
  await secondTab.leave()
  const when = '2026-03-01T12:01:00.000Z'
  expect(payloadsOf(north, 'playerDisconnect')).toEqual([{ playerNumber: 2, when }])

  const restarted = open({ events }).room
  const observer = joinRoom(restarted, null)
  await restarted.settled()
  expect(observer.frames[0].payload.connectionStatuses[1]).toEqual({ playerNumber: 2, active: false, lastSeen: when })
})

it('logs nothing for a reconnection, in the same room or after a restart', async () => {
  const { room, clock, events } = open()
  for (let visit = 0; visit < 50; visit++) {
    clock.time += 1000
    await joinRoom(room, 0).leave()
  }
  expect(room.stateFor(1).players[0].lastSeen).toBe(NOON + 50_000)

  const restarted = open({ events, clock })
  const north = joinRoom(restarted.room, 0)
  await north.request('passMove')
  clock.time += 1000
  await north.leave()
  expect(restarted.events.map(({ type }) => type)).toEqual(['created', 'left', 'passed'])
  expect(open({ events: restarted.events }).room.state.lastSeen).toEqual([NOON + 50_000, null])
})

it('lets an observer ask for a score and nothing else', async () => {
  const observer = joinRoom(open().room, null)
  expect((await observer.request('potentialScore', [])).payload).toEqual({ potentialScore: 0 })
  expect((await observer.request('passMove')).payload.error).toBe('Observers cannot move')
  expect((await observer.request('say', { message: 'hi' })).command).toBe('error')
  expect((await observer.request('askDefinition', { word: 'tile' })).command).toBe('error')
})

it('tells nobody of a tile that is not theirs or on the board', async () => {
  const { room } = open({ bag: [...'AAAATTT', ...'ZZZZZZZ', ...'QQQQQQQ'] })
  const [north, south, observer] = [0, 1, null].map((seat) => joinRoom(room, seat))
  await north.request('boardMove', wordAt('H8', 'across', 'AT'))
  await south.request('passMove')
  await north.request('exchangeMove', [{ letter: 'A', value: 1 }])
  const lettersIn = (...told) => [...new Set(JSON.stringify(told).match(/(?<=")[A-Z](?=")/g))].sort().join('')
  expect(lettersIn(north.frames, room.stateFor(0))).toBe('AQT')
  expect(lettersIn(south.frames, room.stateFor(1))).toBe('ATZ')
  expect(lettersIn(observer.frames, room.stateFor(null))).toBe('AT')
})

it("gives a page its seat's GameState", async () => {
  const { room, clock } = open()
  const north = joinRoom(room, 0)
  await north.request('boardMove', wordAt('H8', 'across', 'Ax'))
  for (const [command, payload] of [
    ['askDefinition', { word: 'zzxq' }],
    ['say', { message: 'hi' }],
    ['askDefinition', { word: 'tile' }],
  ]) {
    clock.time++
    await north.request(command, payload)
  }
  await north.leave()

  const shown = { type: 'definition', ...DEFINITION, word: 'tile', playable: true, when: NOON + 3 }
  expect(room.stateFor(1)).toEqual({
    rules: HOUSE_RULES,
    myPlayerNumber: 1,
    playerToMove: 1,
    players: [
      { name: 'north', score: 2, endBonus: null, connected: false, lastSeen: NOON + 3 },
      { name: 'south', score: 0, endBonus: null, connected: true, lastSeen: null },
    ],
    moveHistory: [
      {
        type: 'boardMove',
        overallScore: 2,
        placements: [
          { pos: { x: 8, y: 8 }, tile: { type: 'letter', letter: 'A', value: 1 } },
          { pos: { x: 9, y: 8 }, tile: { type: 'blank', assigned: 'X' } },
        ],
        wordsMade: [{ word: 'AX', score: 2 }],
      },
    ],
    tilesRemaining: 5,
    chatMessages: [
      {
        type: 'definition',
        partOfSpeech: '',
        definition: '',
        example: null,
        word: 'zzxq',
        playable: false,
        when: NOON + 1,
      },
      { type: 'message', user: 'north', message: 'hi', when: NOON + 2 },
      shown,
      shown,
    ],
    lastChatMessageReceived: 1,
    lastDefinitionReceived: 2,
    rack: [...'DOGSZXE'].map((letter) => ({ type: 'letter', letter, value: expect.any(Number) })),
    placedTiles: [
      { position: { x: 8, y: 8 }, tile: { type: 'letter', letter: 'A', value: 1 } },
      { position: { x: 9, y: 8 }, tile: { type: 'blank', assigned: 'X' } },
    ],
    gameEnded: false,
  })
})
