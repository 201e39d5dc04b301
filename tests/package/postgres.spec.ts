import { createInterface } from 'node:readline'
import { get } from 'node:http'
import pg from 'pg'
import { expect } from '../browser/support/table'
import { createApp, pinned, test } from './app'
import { tarball } from './nuxtApp'
import { playOwnServer } from './ownServer'
import { startCluster } from './postgresCluster'

test.describe('two servers on one PostgreSQL', { tag: '@more' }, () => {
  let app, cluster, servers

  const startServer = () => app.serve(['node', 'server.js'], '/api/tables', { method: 'POST' })
  const post = (server, path, body) => fetch(server.origin + path, { method: 'POST', body: JSON.stringify(body) })
  const pass = async (server, seat, moveCount) => (await post(server, seat, { type: 'pass', moveCount })).status

  /** The path of each seat of a new game. */
  async function newSeats() {
    const { id, secrets } = await (await post(servers[0], '/api/tables')).json()
    return secrets.map((secret) => `/api/tables/${id}?secret=${secret}`)
  }

  /** Keeps the last state of a seat's stream, from the first on. */
  async function follow(server, seat) {
    const stream = { state: undefined, moveCount: () => stream.state?.moveHistory.length }
    get(server.origin + seat, (input) =>
      createInterface({ input })
        .on('line', (line) => line && (stream.state = JSON.parse(line.slice('data: '.length))))
        // Each stream ends with its server being killed.
        .on('error', () => {}),
    )
    await expect.poll(() => stream.state).toBeDefined()
    return stream
  }

  async function withDatabase(use) {
    const client = new pg.Client(cluster.url)
    await client.connect()
    return use(client).finally(() => client.end())
  }

  const query = (sql) => withDatabase((client) => client.query(sql))
  const waitingForLock = async () =>
    (await query("SELECT FROM pg_stat_activity WHERE wait_event_type = 'Lock'")).rowCount

  /** Holds every game's row until all of `requests` wait for it, so that they are sure to overlap. */
  const overlap = (requests, meanwhile = async () => {}) =>
    withDatabase(async (client) => {
      await client.query('BEGIN; SELECT FROM games FOR UPDATE')
      const answers = Promise.all(requests.map((request) => request().catch(() => 'no answer')))
      await expect.poll(waitingForLock).toBe(requests.length)
      await meanwhile()
      await client.query('COMMIT')
      return answers
    })

  test.beforeAll(async () => {
    const dependencies = { ...pinned('pg', 'vite', 'react', 'react-dom'), ...tarball() }
    app = createApp(['examples/react', 'examples/postgres'], dependencies)
    cluster = await startCluster()
    app.env.DATABASE_URL = cluster.url
  })
  test.afterAll(() => cluster?.dispose())
  test.beforeEach(async () => {
    servers = []
    while (servers.length < 2) servers.push(await startServer())
  })
  test.afterEach(() => Promise.all(servers.map((server) => server.stop())))

  test('count a move once when both get it, and end the game when one is killed', async () => {
    const seats = await newSeats()
    const south = await follow(servers[1], seats[1])
    for (const turn of [0, 1]) {
      const statuses = await overlap(servers.map((server) => () => pass(server, seats[turn], turn)))
      expect(statuses.sort()).toEqual([200, 422])
      await expect.poll(south.moveCount).toBe(turn + 1)
    }
    // It is North's turn again, so only the count tells that this is the first pass, come late.
    expect(await pass(servers[1], seats[0], 0)).toBe(422)

    expect(await overlap([() => pass(servers[0], seats[0], 2)], servers[0].stop)).toEqual(['no answer'])
    for (let turn = 2; !south.state.gameEnded; turn++) {
      expect(await pass(servers[1], seats[turn % 2], turn)).toBe(200)
      await expect.poll(south.moveCount).toBe(turn + 1)
    }
    servers.push(await startServer())
    expect((await follow(servers[2], seats[1])).state).toEqual(south.state)
  })

  test('tell of a move that was made while they were not listening, and of the next', async () => {
    const seats = await newSeats()
    const south = await follow(servers[1], seats[1])
    const dropListeners = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE query = 'LISTEN moves'"
    const drop = async () => expect((await query(dropListeners)).rowCount).toBe(2)
    expect(await overlap([() => pass(servers[0], seats[0], 0)], drop)).toEqual([200])
    await expect.poll(south.moveCount).toBe(1)
    expect(await pass(servers[0], seats[1], 1)).toBe(200)
    await expect.poll(south.moveCount).toBe(2)
  })

  test('outlive a restart of the database', async () => {
    const seats = await newSeats()
    const south = await follow(servers[1], seats[1])
    cluster.stop()
    expect(await pass(servers[0], seats[0], 0)).toBe(500)
    await expect.poll(() => servers[1].output).toContain('ECONNREFUSED')
    cluster.start()
    expect(await pass(servers[0], seats[0], 0)).toBe(200)
    await expect.poll(south.moveCount).toBe(1)
  })

  test("serve the React example's client, which says when its server is down", async ({ page, view, pageErrors }) => {
    pageErrors.expected = /status of (404|422|50\d)|net::ERR_/
    app.env.GAME_SERVER = servers[0].origin
    const client = await app.serve(['vite', '--host', '127.0.0.1', '--port', '$PORT'], '/')
    servers.push(client)
    await playOwnServer(page, client.origin)

    const turnedAway = page.waitForResponse((response) => response.status() >= 500)
    await servers[0].stop()
    await expect(view.part('pass')).toBeDisabled()
    await turnedAway
    // The new server takes the first free port, which is the one that the proxy knows.
    servers.push(await startServer())
    expect(servers.at(-1).origin).toBe(servers[0].origin)
    await view.pass()
    await expect(view.part('move')).toHaveCount(3)
    await page.close()
  })
})
