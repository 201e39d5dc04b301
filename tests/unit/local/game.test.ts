import { readFileSync } from 'node:fs'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { HOUSE_RULES } from '../../../core/game/rules'
import { ENGLISH_TILES } from '../../../core/languages/tileSets'
import { deleteSavedGame, listSavedGames, openLocalTable } from '../../../lib/local'
import { connectTo, database, stubBrowser, WAIT } from './browser'

// Another file may have loaded this code already, with the real storage.
vi.hoisted(() => vi.resetModules())
vi.mock('idb-keyval', () => ({
  createStore: () => undefined,
  entries: () => database.entries(),
  del: (key) => database.del(key),
  get: (...args) => database.get(...args),
  update: (...args) => database.update(...args),
}))

const SAVED_V1 = JSON.parse(readFileSync('tests/fixtures/local-game-v1.json', 'utf8'))
const TWO_PEOPLE = { language: 'en', seats: ['human', 'human'], gameId: 'one' }

let browser, errors
beforeEach(() => {
  browser = stubBrowser()
  errors = vi.spyOn(console, 'error').mockReset().mockReturnValue()
})

async function sitDown(options = TWO_PEOPLE, moves = 0) {
  const client = connectTo(await openLocalTable(options))
  await client.synced(moves)
  return client
}

async function pass(client, moves) {
  client.send('passMove')
  await client.synced(moves)
}

const stored = (gameId = 'one') => database.records.get(gameId).events.map(({ type }) => type)
const lettersOf = ({ rack }) => rack.map(({ letter }) => letter ?? '_')

describe('the options', () => {
  it('may be written loosely', async () => {
    const localGame = await openLocalTable({
      language: ' ES-mx',
      seats: ['Bot ', 'HUMAN', 'human'],
      level: 'Club',
      names: [null, '  Jose\u0301 '],
      gameId: 7,
      words: '',
    })
    expect(localGame).toMatchObject({
      gameId: '7',
      isLocal: true,
      computers: ['club', null, null],
      tileValues: { CH: 5 },
    })
    expect(localGame.initialState.players.map(({ name }) => name)).toEqual(['Ordenador', 'José', 'Jugador 3'])
    expect(localGame.initialState.myPlayerNumber).toBe(1)
    expect(browser.fetched).toEqual(['es'])
  })

  it.each([
    [{ language: 'de' }, /options\.language: .*"en".*"de"/],
    [{ language: undefined }, 'options.language: is missing'],
    [{ seats: ['human'] }, 'options.seats: must be an array of 2 to 4 items'],
    [{ seats: ['human', 'robot'] }, /options\.seats\[1\]: .*"bot"/],
    [{ level: 'hard' }, /options\.level: .*"expert"/],
    [{ names: ['a', 'b', 'c'] }, 'options.names: has more names than there are seats'],
    [{ names: ['a'.repeat(31)] }, 'options.names[0]: must be at most 30 characters'],
    [{ words: ['CAT'] }, 'options.words: must be the address of a word list'],
  ])('are refused for %j, before anything starts', async (change, message) => {
    await expect(openLocalTable({ ...TWO_PEOPLE, ...change })).rejects.toThrow(message)
    expect(browser.workers).toBe(0)
  })

  it('name the game when there is no gameId, in a form that saved games rely on', async () => {
    const { gameId } = await openLocalTable({ language: 'en', seats: ['human', 'bot'], names: ['Ana'] })
    expect(gameId).toBe('local/en/human:Ana/easy:')
    expect(stored(gameId)).toEqual(['created'])
  })

  it('get a clear error where there is no browser', async () => {
    vi.stubGlobal('Worker', undefined)
    await expect(openLocalTable(TWO_PEOPLE)).rejects.toThrow('needs a browser')
  })
})

describe('the device', () => {
  it("goes to the next person after the mover's reply and broadcast, and never shows another rack", async () => {
    const client = await sitDown({ ...TWO_PEOPLE, seats: ['human', 'bot', 'human'] })
    const { bag } = database.records.get('one').events[0]
    expect(lettersOf(client.last('initialise'))).toEqual(bag.slice(0, 7))
    client.frames.length = 0
    await pass(client, 1)
    const commands = client.frames.map(({ command }) => command).filter((name) => /^initialise|pass/i.test(name))
    expect(commands).toEqual(['passMoveSuccess', 'playerPassMove', 'initialise'])
    expect(client.last('initialise').playerNumber).toBe(3)
    expect(lettersOf(client.last('initialise'))).toEqual(bag.slice(14, 21))

    await vi.waitUntil(() => client.frames.some(({ payload }) => payload.nowPlaying === 3), WAIT)
    await pass(client, 3)
    expect(client.last('initialise').playerNumber).toBe(1)
    expect(stored()).not.toContain('left')
  })

  it('passes over whoever has resigned, and stays with the last person to do so', async () => {
    const options = { ...TWO_PEOPLE, seats: ['human', 'human', 'bot', 'bot'] }
    const client = await sitDown(options)
    client.send('resignMove')
    await client.synced(1)
    expect(client.last('initialise').playerNumber).toBe(2)
    client.send('resignMove')
    await vi.waitUntil(() => client.last('playerResignMove').resigned === 2, WAIT)
    expect(await openLocalTable(options)).toMatchObject({
      canResign: true,
      initialState: { myPlayerNumber: 1, rack: [], gameEnded: false },
    })
  })

  it("is given one seat's look-ups, at a hand-over and at a reload, and nobody's at the end", async () => {
    const client = await sitDown()
    const reloaded = async () => (await openLocalTable(TWO_PEOPLE)).initialState.chatMessages.map(({ word }) => word)
    for (const [seat, word] of ['quiz', 'jinx'].entries()) {
      client.send('askDefinition', { word })
      await pass(client, seat + 1)
    }
    expect(await reloaded()).toEqual(['quiz'])
    await pass(client, 3)
    expect(await reloaded()).toEqual(['jinx'])
    const told = client.frames.flatMap(({ command, payload }) =>
      command === 'initialise' ? payload.playerNumber : (payload.word ?? []),
    )
    expect(told).toEqual([1, 'quiz', 2, 'jinx', 1, 'quiz', 2, 'jinx'])
    client.send('passMove')
    await vi.waitUntil(() => client.last('gameFinished'), WAIT)
    expect(await reloaded()).toEqual([])
  })

  it('is dealt a new game by Play again, which is the one kept', async () => {
    const client = await sitDown()
    for (const moves of [1, 2, 3]) await pass(client, moves)
    client.send('passMove')
    await vi.waitUntil(() => client.last('gameFinished'), WAIT)
    const { bag } = database.records.get('one').events[0]
    await client.localGame.onPlayAgain()
    await client.synced(0)
    await pass(client, 1)
    expect(stored()).toEqual(['created', 'passed'])
    expect(database.records.get('one').events[0].bag).not.toEqual(bag)
    expect(client.states).toEqual(['connecting', 'connected'])
  })

  it('ends its worker when the view disconnects, and goes on from memory when it connects again', async () => {
    database.isBlocked = true
    const client = await sitDown()
    await pass(client, 1)
    client.localGame.transport.disconnect()
    expect(browser.workers).toBe(0)
    await connectTo(client.localGame).synced(1)
  })
})

describe('the list of saved games', () => {
  it('has those that can be read, the last played first, and fetches no words', async () => {
    const resigned = { type: 'resigned', seat: 0, bag: [], at: Date.now() * 2 }
    database.records.set('old', SAVED_V1).set('damaged', 'text')
    database.records.set('ended', { version: 1, events: [SAVED_V1.events[0], resigned] })
    expect(await listSavedGames()).toMatchObject([
      { options: { gameId: 'ended' }, playerToMove: null, winners: [1] },
      { options: { gameId: 'old', level: 'easy' }, playerToMove: 0, winners: [], placedTiles: { length: 15 } },
    ])
    expect(browser).toMatchObject({ fetched: [], workers: 0 })
    await deleteSavedGame('old')
    expect([...database.records.keys()]).toEqual(['damaged', 'ended'])
  })

  it('gives options that reopen an ended game, whatever its names', async () => {
    const seats = ['', ' 2'].map((number) => ({ kind: 'human', name: 'a'.repeat(30) + number, tokenHash: '' }))
    const resigned = { type: 'resigned', seat: 0, bag: [], at: 0 }
    database.records.set('one', { version: 1, events: [{ ...SAVED_V1.events[0], seats }, resigned] })
    const [{ options }] = await listSavedGames()
    expect((await openLocalTable(options)).initialState.gameEnded).toBe(true)
  })
})

describe('a saved game', () => {
  it('opens whole from version 1, with its own players whatever the options say', async () => {
    database.records.set('one', SAVED_V1)
    const localGame = await openLocalTable({ ...TWO_PEOPLE, language: 'fr', words: 'french.txt' })
    expect(localGame).toMatchObject({ computers: [null, 'easy'], tileValues: { K: 5 }, wordList: 'Wordify English' })
    const { moveHistory, placedTiles, chatMessages, rack } = localGame.initialState
    expect(moveHistory.map(({ type, wordsMade }) => wordsMade?.[0].word ?? type).join(' ')).toBe(
      'exchange pass THEE MOAT CRIME PECAN',
    )
    expect([placedTiles.length, rack.length]).toEqual([15, 7])
    expect(chatMessages).toMatchObject([{ word: 'zzzq', playable: false }])
  })

  it('asks the browser to keep it, once it is stored', async () => {
    database.isBlocked = true
    const client = await sitDown()
    expect(navigator.storage.persist).not.toHaveBeenCalled()
    database.isBlocked = false
    for (const moves of [1, 2]) await pass(client, moves)
    expect(navigator.storage.persist).toHaveBeenCalledOnce()
  })

  it('that has ended gives way to other players', async () => {
    const passes = [0, 1, 0, 1].map((seat) => ({ type: 'passed', seat, at: 0 }))
    database.records.set('one', { version: 1, events: [SAVED_V1.events[0], ...passes] })
    const same = await openLocalTable({ ...TWO_PEOPLE, seats: ['human', 'bot'] })
    expect(same.initialState.gameEnded).toBe(true)
    const { turns } = await same.fullRecord()
    expect(turns.slice(0, 2).map(({ rack }) => [rack.kind, rack.tiles.length])).toEqual(Array(2).fill(['whole', 7]))
    const next = await openLocalTable(TWO_PEOPLE)
    expect(next.initialState).toMatchObject({ gameEnded: false, moveHistory: [] })
    expect(await next.fullRecord()).toBeNull()
  })

  it.each([
    ['is from a later release', { ...SAVED_V1, version: 2 }],
    ['is no game', 'text'],
    ['breaks the rules', { version: 1, events: [SAVED_V1.events[0], { type: 'passed', seat: 1, at: 0 }] }],
  ])('that %s is left alone, and play goes on unkept', async (_, record) => {
    database.records.set('one', record)
    const client = await sitDown()
    await pass(client, 1)
    expect(client.last('localNotice')).toEqual({ reason: 'notKept' })
    expect(database.records.get('one')).toEqual(record)
    expect(errors).toHaveBeenCalledOnce()
  })

  it('is said not to be kept while storage fails, and is kept whole once it works', async () => {
    const client = await sitDown()
    database.isBlocked = true
    await pass(client, 1)
    database.isBlocked = false
    await pass(client, 2)
    expect(client.all('localNotice').map(({ reason }) => reason)).toEqual([null, 'notKept', null])
    expect(stored()).toEqual(['created', 'passed', 'passed'])
  })
})

describe('two tabs', () => {
  it('opened at once get one game, follow each other, and can each play', async () => {
    const [first, second] = await Promise.all([sitDown(), sitDown()])
    expect(second.last('initialise').rack).toEqual(first.last('initialise').rack)
    first.send('passMove')
    await second.synced(1)
    second.send('passMove')
    await first.synced(2)
    await first.localGame.onPlayAgain()
    await second.synced(0)
  })

  it('that move at once, with no word between them, keep one move and both show it', async () => {
    vi.spyOn(BroadcastChannel.prototype, 'postMessage').mockReturnValueOnce()
    const tabs = [await sitDown(), await sitDown()]
    tabs[0].send('passMove')
    tabs[1].send('exchangeMove', tabs[1].last('initialise').rack)
    await Promise.all(tabs.map((tab) => tab.synced(1)))
    expect(tabs[0].last('initialise').moveCommands).toEqual(tabs[1].last('initialise').moveCommands)
    expect(tabs.flatMap((tab) => tab.all('error'))).toEqual([{ error: 'The game has gone on in another tab.' }])
    expect(stored()).toHaveLength(2)
  })
})

describe('the words', () => {
  it('can be looked up: whether each is playable, and the meaning of one with two letters', async () => {
    const client = await sitDown()
    for (const word of ['Qi', 'pawn', 'zzzq']) client.send('askDefinition', { word })
    await vi.waitUntil(() => client.all('wordDefinitions').length === 3, WAIT)
    const answers = client.all('wordDefinitions').map(({ playable, definitions }) => [playable, definitions.length > 0])
    expect(answers).toEqual([
      [true, true],
      [true, false],
      [false, false],
    ])
  })

  it.each([
    ['an error', () => new Response('', { status: 404 }), /en\.bin answered 404/],
    ["the host's page", () => new Response('<!doctype html><title>Home</title>'), /not a word file/],
    ['no network', () => Promise.reject(new TypeError('Failed to fetch')), /en\.bin could not be reached/],
  ])('that come as %s give a notice, and can be tried again', async (_, answer, message) => {
    browser.answer = answer
    const client = connectTo(await openLocalTable(TWO_PEOPLE))
    await vi.waitUntil(() => client.last('localNotice')?.reason === 'wordsUnavailable', WAIT)
    expect(errors.mock.calls[0][0].message).toMatch(message)
    expect(browser.fetched).toHaveLength(1)

    browser.answer = null
    client.localGame.transport.reconnect(true)
    await client.synced(0)
    expect(client.last('localNotice')).toEqual({ reason: null })
    expect(client.states).toEqual(['connecting', 'error', 'connecting', 'connected'])
  })

  it('are tried again when the network returns', async () => {
    browser.answer = () => Response.error()
    const client = connectTo(await openLocalTable(TWO_PEOPLE))
    await vi.waitUntil(() => client.states.includes('error'), WAIT)
    browser.answer = null
    browser.window.dispatchEvent(new Event('online'))
    await client.synced(0)
  })

  it('that are slow do not hold the board back', async () => {
    let arrive
    browser.answer = () => new Promise((resolve) => (arrive = resolve))
    const client = connectTo(await openLocalTable(TWO_PEOPLE))
    expect(client.localGame.initialState.rack).toHaveLength(7)
    expect(client.last('localNotice')).toEqual({ reason: 'wordsLoading' })
    arrive()
    await client.synced(0)
  })
})

describe("a game's own rules and tiles", () => {
  const USUAL = { language: 'en', seats: ['human', 'human'] }
  const tileSet = { ...ENGLISH_TILES, values: { ...ENGLISH_TILES.values, Q: 20 } }

  it('have their own default id, where they are not the usual ones', async () => {
    const changes = [{}, { rules: HOUSE_RULES, tileSet: 'English' }, { rules: { bingoBonus: 35 } }, { tileSet }]
    const ids = []
    for (const change of changes) ids.push((await sitDown({ ...USUAL, ...change })).localGame.gameId)
    expect(ids.slice(0, 2)).toEqual(['local/en/human:/human:', 'local/en/human:/human:'])
    expect(new Set(ids).size).toBe(3)
  })

  it('are stored, listed, resumed and kept for the next game', async () => {
    await pass(await sitDown({ ...TWO_PEOPLE, tileSet, rules: { bingoBonus: 35 } }), 1)
    const [{ options }] = await listSavedGames()
    expect(options).toMatchObject({ rules: { bingoBonus: 35 }, tileSet: { values: { Q: 20 } } })
    await sitDown(options, 1)

    const { localGame } = await sitDown(TWO_PEOPLE, 1)
    expect([localGame.tileSet, localGame.adviser.tileSet]).toEqual([tileSet, tileSet])
    expect(localGame.initialState.rules.bingoBonus).toBe(35)
    await localGame.onPlayAgain()
    expect(database.records.get('one').events).toMatchObject([{ rules: { bingoBonus: 35 }, tileSet }])
  })

  it.each([
    [{ tileSet: 'german' }, 'options.words: is needed'],
    [{ tileSet: 'polish', words: 'osps.txt' }, 'at most 30'],
    [{ rules: { ending: 'never' } }, 'options.rules.ending'],
  ])('are refused for %j', (change, message) =>
    expect(openLocalTable({ ...USUAL, ...change })).rejects.toThrow(message),
  )
})
