import { afterAll, afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { connectTo, database, stubBrowser, WAIT } from './browser'

// Another file may have loaded this code already, with the real storage.
vi.hoisted(() => vi.resetModules())
vi.mock('idb-keyval', () => ({ ...database, createStore: () => undefined }))

const { listSavedGames, openLocalTable } = await import('../../../lib/local')

const TIMED = { language: 'en', seats: ['human', 'human'], gameId: 'club', rules: { clock: { minutes: 1 } } }
const HOUR = 3600

beforeEach(() => {
  stubBrowser()
  const items = new Map()
  vi.stubGlobal('localStorage', { getItem: (key) => items.get(key) ?? null, setItem: items.set.bind(items) })
  vi.stubGlobal('document', Object.assign(new EventTarget(), { hidden: false }))
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] })
})
afterEach(() => vi.useRealTimers())
// Later files share these globals, and Vue takes any `document` for a whole one.
afterAll(() => vi.unstubAllGlobals())

/** Polls with no help from Vitest, whose `waitUntil` would move the fake clock. */
async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries * WAIT.interval > WAIT.timeout) throw new Error(`Never came true: ${condition}`)
    await new Promise((resolve) => setTimeout(resolve, WAIT.interval))
  }
}

const events = () => database.records.get('club').events
const shown = (client) => client.last('initialise')
const spend = (seconds) => vi.advanceTimersByTime(seconds * 1000)
const sleep = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000)
const clockOf = (remaining, isRunning) => ({ remainingMs: remaining * 1000, isRunning })
const showsClock = (client, ...clock) =>
  until(() => JSON.stringify(shown(client).clocks[0]) === JSON.stringify(clockOf(...clock)))

function setHidden(hidden) {
  document.hidden = hidden
  document.dispatchEvent(new Event('visibilitychange'))
}

async function sitDown(options) {
  const client = connectTo(await openLocalTable(options))
  await until(() => shown(client))
  return client
}

async function move(client, command, payload) {
  const before = shown(client).moveCommands.length
  client.send(command, payload)
  await until(() => shown(client).moveCommands.length > before)
}

/** Past everyone's free turn, with the first seat's clock running. */
async function timedGame(options = TIMED) {
  const client = await sitDown(options)
  await until(() => events().at(-1).type === 'clockStarted')
  for (let seat = 0; seat < options.seats.length; seat++) await move(client, 'passMove')
  return client
}

describe('the clock', () => {
  it.each([
    ['the page is hidden', (_, isAway) => setHidden(isAway)],
    ['the device changes hands', (client, isAway) => client.localGame.transport.setChangingHands(isAway)],
  ])('stops while %s', async (_, setAway) => {
    const client = await timedGame()
    spend(10.5)
    setAway(client, true)
    await showsClock(client, 49.5, false)
    spend(HOUR)
    setAway(client, false)
    await showsClock(client, 49.5, true)
  })

  it('charges the time before a page closed without stopping it, and none after', async () => {
    const client = await timedGame()
    spend(20)
    client.localGame.transport.disconnect()
    sleep(HOUR)
    const reopened = await sitDown(TIMED)
    expect(reopened.localGame.initialState.players[0].clock).toEqual(clockOf(40, false))
    await showsClock(reopened, 40, true)
  })

  it('charges nothing for a sleep that the page was not told of', async () => {
    const client = await timedGame()
    spend(20)
    sleep(HOUR)
    spend(1)
    await showsClock(client, 40, true)
  })

  it('runs on for a second tab when the first is left', async () => {
    const first = await timedGame()
    const second = await sitDown(TIMED)
    await showsClock(second, 60, true)
    spend(10)
    first.localGame.transport.setChangingHands(true)
    await showsClock(second, 50, true)
    await showsClock(first, 50, true)
  })

  it('passes the device on from whoever loses on time, and is full again for the next game', async () => {
    const client = await timedGame({ ...TIMED, seats: ['human', 'human', 'human'] })
    spend(59.99)
    // This sets the room's real timer again, for the little that is left.
    setHidden(true)
    await showsClock(client, 0.01, false)
    setHidden(false)
    await showsClock(client, 0.01, true)
    spend(1)
    await until(() => shown(client).playerNumber === 2)
    expect(events().at(-1)).toMatchObject({ type: 'timedOut', seat: 0 })
    await move(client, 'resignMove')
    expect(await listSavedGames()).toMatchObject([{ playerToMove: null, winners: [2] }])

    await client.localGame.onPlayAgain()
    await showsClock(client, 60, false)
    expect(events()[0].rules).toMatchObject(TIMED.rules)
  })
})

describe('a challenge', () => {
  async function afterPlay(word, challenge, seats = ['human', 'human', 'human']) {
    const options = { ...TIMED, seats, rules: { challenge } }
    await openLocalTable(options)
    events()[0].bag.splice(0, word.length, ...word)
    const client = await sitDown(options)
    client.send(
      'boardMove',
      [...word].map((letter, index) => ({ pos: { x: 8 + index, y: 8 }, tile: { letter, value: 1 } })),
    )
    await until(() => events().at(-1).type === 'played')
    return client
  }

  it.each([
    ['TN', 'double', 2],
    ['AT', 'five', 2],
    ['AT', 'double', 3],
  ])('of %s under %s leaves the device with player %i', async (word, rule, player) => {
    const client = await afterPlay(word, rule)
    await until(() => shown(client).playerNumber === 2)
    await move(client, 'challengeMove')
    await until(() => shown(client).playerNumber === player)
    const reopened = await openLocalTable({ ...TIMED, rules: null })
    expect(reopened.initialState).toMatchObject({ myPlayerNumber: player - 1, playerToMove: player - 1 })
  })

  it('comes from the computer for a phony, and no word is judged until the end', async () => {
    const client = await afterPlay('TN', 'five', ['human', 'bot'])
    await until(() => events().at(-1).type === 'challenged')
    expect(events().at(-1).unknownWords).toEqual(['TN'])
    const { adviser } = client.localGame
    await expect(adviser.hasWord('at')).rejects.toThrow('no advice until it has ended')
    client.send('askDefinition', { word: 'at' })
    await until(() => JSON.stringify(client.frames).includes('cannot be looked up'))
    client.send('resignMove')
    await until(() => events().at(-1).type === 'resigned')
    expect(await adviser.hasWord('at')).toBe(true)
  })
})
