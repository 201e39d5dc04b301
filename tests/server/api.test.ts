import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest'
import { startServer } from '../fixtures/builtServer'
import { SocketPlayer } from '../fixtures/socketPlayer'

let server
beforeAll(async () => {
  server = await startServer()
})
afterAll(() => server.dispose())

const tokenOf = ({ url }) => new URL(url).searchParams.get('token')

describe('POST /api/games', () => {
  it('answers with absolute links for each person, and none for the computer', async () => {
    const game = await server.createGame(['human', 'bot', 'human'])
    const page = `${server.origin}/games/${game.id}`
    const links = (seat) => ({
      url: `${page}?token=${tokenOf(game.seats[seat])}`,
      websocketUrl: `${server.origin.replace('http', 'ws')}/ws/games/${game.id}?token=${tokenOf(game.seats[seat])}`,
    })
    expect(game).toEqual({
      id: expect.any(String),
      seats: [links(0), null, links(2)],
      watchUrl: page,
      invitationUrl: expect.stringMatching(`^${page}\\?invitation=[0-9a-f]{32}$`),
    })
    expect(tokenOf(game.seats[0])).toMatch(/^[0-9a-f]{32}$/)
    expect(tokenOf(game.seats[0])).not.toBe(tokenOf(game.seats[2]))
  })

  it('tolerates letter case, spaces, a null level and unknown fields', async () => {
    const response = await server.post({ language: ' ES ', seats: ['Human ', 'BOT'], level: null, colour: 'red' })
    const view = await (await fetch(`${server.origin}/api/games/${(await response.json()).id}`)).json()
    expect(view).toMatchObject({ language: 'es', seats: ['human', 'bot'], tileSet: { values: { CH: 5 } } })
  })

  it.each([
    [{ language: 'de', seats: ['human', 'bot'] }, 'language must be "en" or "es" or "fr".'],
    [{ seats: ['human', 'bot'] }, 'language is required.'],
    [{ language: 'en', seats: null }, 'seats must be a list of 2 to 4 seats.'],
    [{ language: 'en', seats: ['human'] }, 'seats must be a list of 2 to 4 seats.'],
    [{ language: 'en', seats: Array(5).fill('bot') }, 'seats must be a list of 2 to 4 seats.'],
    [{ language: 'en', seats: ['human', 'cat'] }, 'seats.1 must be "human" or "bot".'],
    [
      { language: 'en', seats: ['human', 'bot'], level: 9 },
      'level must be "easy" or "casual" or "club" or "advanced" or "strong" or "expert".',
    ],
    [{ language: 'en', seats: ['human', 'bot'], names: [7] }, 'names.0 must be text.'],
    [{ language: 'en', seats: ['human', 'bot'], names: ['x'.repeat(31)] }, 'names.0 must be at most 30 characters.'],
    [
      { language: 'en', seats: ['human', 'bot'], names: ['a', 'b', 'c'] },
      'names must be a list with at most one name for each seat.',
    ],
    ['{"language":', 'The body must be JSON.'],
    ['null', 'The body must be a JSON object.'],
  ])('refuses %j', async (body, message) => {
    const response = await server.post(body)
    expect([response.status, await response.json()]).toEqual([400, { statusCode: 400, message }])
  })

  it('refuses a large body', async () => {
    const response = await server.post({ language: 'en', seats: ['human', 'bot'], padding: 'x'.repeat(2_000_000) })
    expect([response.status, (await response.json()).message]).toEqual([413, expect.stringContaining('4096 bytes')])
  })
})

describe('the API', () => {
  it('can be called from another origin, its errors and preflights included', async () => {
    const call = (method, path, body, headers) =>
      fetch(server.origin + path, { method, body, headers: { origin: 'https://club.example', ...headers } })
    const preflight = await call('OPTIONS', '/api/games', null, {
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    })
    const responses = [
      preflight,
      await call('POST', '/api/games', '{"language":"en","seats":["human","bot"]}'),
      await call('POST', '/api/games', '{}'),
      await call('GET', `/api/games/${'0'.repeat(20)}`),
    ]
    expect(responses.map(({ status }) => status)).toEqual([204, 200, 400, 404])
    expect(responses.map(({ headers }) => headers.get('access-control-allow-origin'))).toEqual(Array(4).fill('*'))
    expect(preflight.headers.get('access-control-allow-headers')).toBe('content-type')
    expect(preflight.headers.get('access-control-allow-methods')).toContain('POST')
  })

  it('seats a friend by invitation, and sums up several games at once', async () => {
    const created = await server.post({ language: 'en', seats: ['human', 'human'], names: [' Zoe\u0308 ', null] })
    const { id, invitationUrl } = await created.json()
    const body = JSON.stringify({ invitation: new URL(invitationUrl).searchParams.get('invitation'), name: 'Bo' })
    const take = () => fetch(`${server.origin}/api/games/${id}/seats`, { method: 'POST', body })
    const { websocketUrl } = await (await take()).json()
    expect((await SocketPlayer.connect(websocketUrl)).initialise.playerNumber).toBe(2)
    expect((await take()).status).toBe(409)

    expect(await (await fetch(`${server.origin}/api/games?ids=${id},0`)).json()).toMatchObject({
      [id]: { players: [{ name: 'Zoë' }, { name: 'Bo' }], playerToMove: 0, freeSeats: [] },
      0: { statusCode: 404 },
    })
  })
})

it("gives a game's record once it has ended, and never before", async () => {
  const { id, seats } = await server.createGame()
  const players = await Promise.all(seats.map(({ websocketUrl }) => SocketPlayer.connect(websocketUrl)))
  const record = () => fetch(`${server.origin}/api/games/${id}/record`)
  for (const seat of [0, 1, 0, 1]) {
    expect((await record()).status).toBe(409)
    await players[seat].pass()
  }
  expect((await (await record()).text()).match(/^>\S+: [A-Z?]{7} - /gm)).toHaveLength(4)
})

it("compresses pages, scripts and JSON for those who accept it, and links a page's styles", async () => {
  const { id, watchUrl } = await server.createGame()
  const html = await (await fetch(watchUrl)).text()
  expect(html).not.toContain('<style')
  const sheets = [...html.matchAll(/rel="stylesheet" href="(.*?)"/g)].map(([, path]) => fetch(server.origin + path))
  expect((await Promise.all(sheets.map(async (sheet) => (await sheet).text()))).join()).toContain('--wordify-')
  const script = server.origin + /<script type="module" src="(.*?)"/.exec(html)[1]
  const encodingOf = async (url, accepted) =>
    (await fetch(url, { headers: { 'accept-encoding': accepted } })).headers.get('content-encoding')
  for (const url of [watchUrl, script, `${server.origin}/api/games/${id}`]) {
    expect([await encodingOf(url, 'gzip'), await encodingOf(url, 'identity')]).toEqual(['gzip', null])
  }
})

describe("a game's page", () => {
  it('is rendered with the game so far, in its language', async () => {
    const { seats } = await server.createGame(['human', 'human'], 'es')
    const player = await SocketPlayer.connect(seats[0].websocketUrl)
    await player.takeTurn('es')
    await player.request('say', { message: 'buena suerte' })

    const response = await fetch(seats[0].url)
    const markup = (await response.text()).replace(/<script.*?<\/script>/gs, '')
    expect(response.headers.get('cache-control')).toBe('no-store')
    expect(markup).toMatch(/<html[^>]* lang="es"/)
    expect(markup).toContain('buena suerte')
    const placed = player.moves[0].payload.placed ?? []
    expect(markup.match(/data-part="tile"/g)).toHaveLength(7 + placed.length)
  })

  it("holds only the chat's last lines", async () => {
    const { seats } = await server.createGame()
    const player = await SocketPlayer.connect(seats[0].websocketUrl)
    await Promise.all(Array.from({ length: 101 }, (_, line) => player.request('say', { message: `line-${line}.` })))
    const html = await (await fetch(seats[0].url)).text()
    expect([0, 1, 100].map((line) => html.includes(`line-${line}.`))).toEqual([false, true, true])
  })

  it("holds no other seat's token or rack, and no rack for an observer", async () => {
    const { id, seats, watchUrl } = await server.createGame()
    const html = await (await fetch(seats[0].url)).text()
    expect(html).toContain(tokenOf(seats[0]))
    expect(html).not.toContain(tokenOf(seats[1]))
    expect(await (await fetch(watchUrl)).text()).not.toMatch(new RegExp(seats.map(tokenOf).join('|')))

    const tilesIn = async (query) =>
      (await (await fetch(`${server.origin}/api/games/${id}${query}`)).text()).match(/"type":"(letter|blank)"/g)
    expect(await tilesIn(`?token=${tokenOf(seats[0])}`)).toHaveLength(7)
    expect(await tilesIn('')).toBeNull()
  })

  it('explains an unknown game and a wrong token', async () => {
    const { watchUrl } = await server.createGame()
    for (const [url, status, message] of [
      [`${server.origin}/games/${'0'.repeat(20)}`, 404, 'There is no such game.'],
      [`${server.origin}/games/not%2Fan-id`, 404, 'There is no such game.'],
      [`${watchUrl}?token=wrong`, 403, 'That link is not for a seat in this game.'],
    ]) {
      const response = await fetch(url)
      expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(message)])
    }
  })
})

describe('running it', () => {
  it('reports its health and its metrics', async () => {
    const { seats } = await server.createGame()
    await (await SocketPlayer.connect(seats[0].websocketUrl)).request('passMove')

    expect(await (await fetch(`${server.origin}/health`)).json()).toEqual({ status: 'ok' })
    const health = await server.health()
    expect(health).toMatchObject({ status: 'ok', storage: 'ok', limits: { frameBytes: 65_536 } })
    const metrics = await fetch(`${server.origin}/health/metrics`)
    expect(metrics.headers.get('content-type')).toContain('text/plain')
    const text = await metrics.text()
    expect(text).toContain(`\nwordify_connections ${health.connections}\n`)
    for (const name of ['wordify_connections', 'wordify_games_created_total', 'wordify_reply_seconds_count']) {
      expect(text).toMatch(new RegExp(`^${name} [1-9]`, 'm'))
    }
  })

  it("logs JSON with the game's id, and writes no token to its logs or its files", async () => {
    const { id, seats } = await server.createGame()
    const token = tokenOf(seats[0])
    await fetch(seats[0].url)
    await fetch(`${server.origin}/games/${'0'.repeat(20)}?token=${token}`)
    await fetch(`${server.origin}/no-such-page?token=${token}`)
    await (await SocketPlayer.connect(seats[0].websocketUrl)).close()

    await vi.waitFor(() => {
      const lines = server.output.map((line) => JSON.parse(line)).filter(({ gameId }) => gameId === id)
      expect(lines.map(({ message }) => message)).toEqual(['game created', 'game loaded', 'connected', 'disconnected'])
    }, 10_000)
    const files = readdirSync(join(server.dataDir, id)).map((name) => readFileSync(join(server.dataDir, id, name)))
    expect([...server.output, ...files].join()).not.toContain(token)
  })
})
