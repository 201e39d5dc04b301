import { createStorage } from 'unstorage'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { rulesSchema } from '../../../core/game/rulesSchema'
import { checked } from '../../../core/game/schema'
import { replay } from '../../../engine/room/roomState'
import { clocksAt } from '../../../engine/rules/clock'
import { alertsForEvent } from '../../../server/alerts/seatAlerts'
import { gameSummaryOf, viewOf } from '../../../server/host/views'
import { ClockNotes } from '../../../server/storage/clockNotes'
import { openDriverStore } from '../../../server/storage/driverStore'
import { openEventLog } from '../../../server/storage/eventLog'
import { gamesOn } from '../../fixtures/hostedGames'

beforeEach(() => vi.useFakeTimers({ now: 0 }))
afterEach(() => vi.useRealTimers())

const wait = (ms) => vi.advanceTimersByTimeAsync(ms)
const RULES = { clock: { minutes: 1 }, challenge: 'five' }
const HOUR = 3_600_000

/** A started server. `alerts` holds what each seat would be told. */
function serverOn(store = openDriverStore(createStorage()), options = {}) {
  const alerts = []
  const onStored = ({ room }, event) => {
    const before = room.state
    void room.settled().then(() => alerts.push(...alertsForEvent(before, room.state, event)))
  }
  const server = gamesOn(store, { watcher: { onStored, onRematch: async () => {} }, ...options })
  server.games.start()
  return { ...server, alerts }
}

async function createGame(server, { seats = ['human', 'human'], rules = RULES, language = 'en' } = {}) {
  const names = ['Ana', 'Bo']
  const created = await server.create(seats, { rules: checked('rules', rulesSchema, rules), language, names })
  const { id, tokens } = created
  const on = (act, current = server) => current.games.call(id, null, ({ game }) => act(game))
  /** Makes one request, and leaves. */
  const send = (seat, command, payload = null) =>
    on(async ({ room }) => {
      const frames = []
      const connection = room.join({ seat, send: (text) => frames.push(JSON.parse(text)) })
      await room.settled()
      frames.length = 0
      await connection.receive(JSON.stringify({ command, payload }))
      await connection.leave()
      return frames[0]
    })
  const events = () => openEventLog(server.store, id).read()
  const clocks = async () => clocksAt(replay(await events()).game, Date.now()).map(({ remainingMs }) => remainingMs)
  const passFirstTurns = async () => {
    for (const seat of tokens.keys()) await send(seat, 'passMove')
  }
  return { ...created, on, send, events, clocks, passFirstTurns }
}

async function runningGame(options) {
  const server = serverOn()
  const game = await createGame(server, options)
  await game.passFirstTurns()
  await wait(0)
  server.alerts.length = 0
  return { server, ...game }
}

/** A server does nothing more once its timers are gone. */
function crashFor(ms) {
  const now = Date.now()
  vi.clearAllTimers()
  vi.setSystemTime(now + ms)
}

describe('a loss on time', () => {
  it.each([
    ['en', 'You ran out of time', 'Ana ran out of time'],
    ['es', 'Se te ha acabado el tiempo', 'A Ana se le ha acabado el tiempo'],
    ['fr', 'Votre temps est écoulé', 'Ana a dépassé son temps'],
  ])('is decided with nobody connected, and both are told in %s', async (language, ...news) => {
    const { server, events, on } = await runningGame({ language })
    await wait(63_000)
    expect((await events()).at(-1)).toMatchObject({ type: 'timedOut', seat: 0, at: 60_000 })
    expect(server.alerts).toMatchObject(
      news.map((text, seat) => ({ seat, kind: 'ended', body: `${text}. Ana 0 · Bo 0` })),
    )
    expect([server.games.inMemory, await new ClockNotes(() => server.store).read()]).toEqual([0, {}])
    expect(await on(gameSummaryOf)).toMatchObject({ playerToMove: null, winners: [1] })
  })

  it('is told once to each of three, and the next has their turn', async () => {
    const { server } = await runningGame({ seats: ['human', 'human', 'human'] })
    await wait(60_000)
    expect(server.alerts.map(({ title }) => title)).toEqual(['You ran out of time', 'Your turn', 'Ana ran out of time'])
  })

  it.each([
    [59_999, 'passed'],
    [60_000, 'timedOut'],
  ])('races a move at %i ms that is slow to store, and everyone sees that it was %s', async (at, outcome) => {
    const { server, id, tokens, events } = await runningGame()
    const sockets = [...tokens, null].map((token) => server.connect(id, token))
    await wait(59_999)
    vi.setSystemTime(at)
    const add = server.store.add
    server.store.add = (...item) => new Promise((resolve) => setTimeout(resolve, 50)).then(() => add(...item))
    for (const socket of sockets) socket.frames.length = 0
    await Promise.all([sockets[0].request('passMove'), wait(500)])

    expect((await events()).filter((event) => event.at > 0).map(({ type }) => type)).toEqual([outcome])
    const isLost = outcome === 'timedOut'
    expect(sockets[0].payloadsOf('error')).toHaveLength(Number(isLost))
    for (const socket of sockets) {
      expect(socket.payloadsOf('playerPassMove')).toHaveLength(Number(!isLost))
      expect(socket.payloadsOf('initialise').map(({ gameEnded }) => gameEnded)).toEqual(isLost ? [true] : [])
    }
  })
})

describe('a restart', () => {
  it.each([
    ['a crash', async () => {}, 20_000],
    ['a clean shutdown', (server) => server.games.close(), 20_400],
  ])('after %s charges nobody, and loads only the running game', async (_, stop, stoppedAt) => {
    const { server, events, clocks } = await runningGame()
    await (await createGame(server)).send(0, 'passMove')
    await wait(20_400)
    await stop(server)
    crashFor(HOUR)
    const next = serverOn(server.store)
    await wait(0)
    expect(next.games.inMemory).toBe(1)
    expect((await events()).slice(-2)).toEqual([
      { type: 'clockStopped', at: stoppedAt },
      { type: 'clockStarted', at: 20_400 + HOUR },
    ])
    expect(await clocks()).toEqual([60_000 - stoppedAt, 60_000])
    await wait(60_000 - stoppedAt)
    expect(next.alerts.map(({ kind }) => kind)).toEqual(['ended', 'ended'])
  })

  it('finds a clock that had only just started', async () => {
    const { server, clocks } = await runningGame()
    crashFor(HOUR)
    serverOn(server.store)
    await wait(5000)
    expect(await clocks()).toEqual([55_000, 60_000])
  })

  it('falls back on the note before one that was cut short, and outlasts a server that cannot load the game', async () => {
    const { server, clocks } = await runningGame()
    await wait(10_000)
    crashFor(HOUR)
    await server.store.remove('clocks-1.json')
    await server.store.add('clocks-1.json', '{"version":1,"ser')
    serverOn(server.store, { loadLexicon: () => Promise.reject(new Error('EMFILE')) })
    await wait(5000)
    crashFor(HOUR)
    serverOn(server.store)
    await wait(0)
    expect(await clocks()).toEqual([51_000, 60_000])
  })
})

it('charges no seat before its first move, and keeps the rules for the invitation and a rematch', async () => {
  const server = serverOn()
  const { tokens, invitation, send, on, clocks } = await createGame(server)
  expect((await on((game) => viewOf(game, null))).state.rules).toMatchObject(RULES)
  await send(0, 'passMove')
  await on((game) => game.takeSeat(invitation, 'Cy'))
  await wait(HOUR)
  await on((game) => game.freeSeat(tokens[0], 1))
  await on((game) => game.takeSeat(invitation, 'Di'))
  await send(1, 'passMove')
  await wait(5000)
  await on((game) => game.rename(tokens[0], 'Eve'))
  expect(await clocks()).toEqual([55_000, 60_000])

  await wait(55_000)
  const { id } = await on((game) => server.games.rematch(game, 0))
  await wait(HOUR)
  const { state } = await server.games.call(id, null, ({ game }) => viewOf(game, null))
  const clock = { remainingMs: 60_000, isRunning: false }
  expect(state).toMatchObject({ rules: RULES, players: [{ clock }, { clock }] })
})

it('drops the move of a computer that lost on time while it thought', async () => {
  const answers = []
  const server = serverOn(undefined, { chooseMove: () => new Promise((resolve) => answers.push(resolve)) })
  const { send, on } = await createGame(server, { seats: ['human', 'bot', 'human'] })
  for (const thinkingMs of [500, 61_000]) {
    await send(0, 'passMove')
    await wait(thinkingMs)
    answers.pop()({ type: 'pass' })
    await wait(0)
    await send(2, 'passMove')
  }
  await wait(5000)
  const rows = await on(({ room }) => room.state.game.turns.slice(3).map(({ type, seat }) => [type, seat]))
  expect([rows.flat(), answers]).toEqual([['pass', 0, 'timeOut', 1, 'pass', 2], []])
})

describe('a game with challenges', () => {
  const placementsOf = (word) =>
    [...word].map((letter, index) => ({ pos: { x: 8 + index, y: 8 }, tile: { letter, value: 1 } }))

  /** Ana has CATSXYZ, and the bag is empty. */
  async function gameOf(challenge) {
    const server = serverOn()
    const [created] = await (await createGame(server, { rules: { challenge } })).events()
    const id = 'a'.repeat(20)
    await openEventLog(server.store, id).append({ ...created, bag: [...'CATSXYZCATSXYZ'] })
    const { game } = await server.games.open(id, null)
    const frames = []
    const seats = [0, 1].map((seat) => game.room.join({ seat, send: (text) => frames.push(JSON.parse(text)) }))
    const send = (seat, command, payload = null) => seats[seat].receive(JSON.stringify({ command, payload }))
    const play = (word, command = 'boardMove') => send(0, command, placementsOf(word))
    return { server, frames, send, play }
  }

  it.each([
    ['five', 'CAT', 'challengeMove', ['turn 1']],
    ['five', 'TCA', 'challengeMove', ['turn 1']],
    ['double', 'CAT', 'challengeMove', ['turn 1', 'turn 0']],
    ['five', 'CATSXYZ', 'challengeMove', ['turn 1']],
    ['five', 'CATSXYZ', 'passMove', ['turn 1', 'ended 0']],
  ])('under %s, alerts for %s and then %s with %j', async (rule, word, answer, expected) => {
    const { server, frames, send, play } = await gameOf(rule)
    await play(word)
    await send(1, answer)
    await wait(0)
    expect(frames.filter(({ command }) => command === 'error')).toEqual([])
    expect(server.alerts.map(({ kind, seat }) => `${kind} ${seat}`)).toEqual(expected)
  })

  it('refuses a look-up until the end, and scores a phony as it does a word', async () => {
    const { frames, send, play } = await gameOf('five')
    for (const word of ['CAT', 'TCA']) await play(word, 'potentialScore')
    expect(frames.at(-1)).toEqual({ ...frames.at(-2), command: 'potentialScore' })
    await send(0, 'askDefinition', { word: 'cat' })
    expect(frames.at(-1).command).toBe('error')
    await send(0, 'resignMove')
    await send(0, 'askDefinition', { word: 'cat' })
    expect(frames.at(-1).payload.playable).toBe(true)
  })
})
