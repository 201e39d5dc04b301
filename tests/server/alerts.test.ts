import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { startServer } from '../fixtures/builtServer'
import { startPushService } from '../fixtures/pushService'
import { SocketPlayer } from '../fixtures/socketPlayer'

let push, server

beforeAll(async () => {
  push = await startPushService()
  server = await startServer({ ...push.env, WORDIFY_COMPUTER_PAUSE_MS: '0' })
})
afterAll(() => Promise.all([server.dispose(), push.close()]))

/** A request by the seat whose page is at `url`. */
function ask({ url }, route, body, method = 'POST') {
  const { pathname, search } = new URL(url)
  return fetch(`${server.origin}/api${pathname}/${route}${search}`, { method, body: JSON.stringify(body) })
}

async function subscribe(seat, device = push.newDevice()) {
  expect((await ask(seat, 'alerts', device.subscription)).status).toBe(200)
  return device
}

async function visit(seat, act) {
  const player = await SocketPlayer.connect(seat.websocketUrl)
  await act(player)
  await player.close()
}

const pass = (seat) => visit(seat, (player) => player.pass())
const hears = (device, ...titles) => expect.poll(() => device.alerts.map(({ title }) => title)).toEqual(titles)
const stored = (id) => readdirSync(join(server.dataDir, 'alerts', id))
const publicKey = async () => (await (await fetch(`${server.origin}/api/alerts/key`)).json()).publicKey

async function takeSeat(game, name) {
  const invitation = new URL(game.invitationUrl).searchParams.get('invitation')
  return (await ask({ url: game.watchUrl }, 'seats', { invitation, name })).json()
}

it('tells of a friend, a turn, the end and a rematch, across a restart and into the rematch', async () => {
  const game = await (await server.post({ language: 'en', seats: ['human', 'human'], names: ['Ana'] })).json()
  const ana = game.seats[0]
  const [device, key] = [await subscribe(ana), await publicKey()]
  const titles = []
  const hearsNext = (title) => (titles.push(title), hears(device, ...titles))

  const ben = await takeSeat(game, 'Ben')
  await hearsNext('Ben has joined the game')
  await pass(ana)
  await server.kill()
  await server.start()
  await pass(ben)
  await hearsNext('Your turn')
  expect(device.alerts[1]).toEqual({
    kind: 'turn',
    gameId: game.id,
    title: 'Your turn',
    body: 'Ana 0 · Ben 0',
    url: `/games/${game.id}?seatFrom=${game.id}`,
  })
  expect(device.headers[1].authorization).toContain(`k=${key}`)

  await visit(ben, (player) => player.request('resignMove'))
  await hearsNext('Game over: You won')
  const rematch = await (await ask(ben, 'rematch')).json()
  await hearsNext('Ben offers a rematch.')
  await pass({ websocketUrl: ben.websocketUrl.replace(game.id, rematch.id) })
  await hearsNext('Your turn')
  expect(device.alerts.at(-1).url).toBe(`/games/${rematch.id}?seatFrom=${game.id}`)
  expect(JSON.stringify([device.alerts, device.headers])).not.toContain(new URL(ana.url).searchParams.get('token'))
})

it('tells the others that a rematch is declined, and ends its alerts for the one who declined', async () => {
  const game = await (await server.post({ language: 'en', seats: ['human', 'human'], names: ['Ana', 'Ben'] })).json()
  for (const seat of game.seats) await visit(seat, (player) => player.request('resignMove'))
  const [ana, ben] = [await subscribe(game.seats[0]), await subscribe(game.seats[1])]
  const { id } = await (await ask(game.seats[0], 'rematch')).json()
  await hears(ben, 'Ana offers a rematch.')
  expect((await ask({ url: game.seats[1].url.replace(game.id, id) }, 'decline')).status).toBe(200)
  await hears(ana, 'Ben declined the rematch.')
  expect([stored(id), ben.alerts.length]).toEqual([['1-0.json'], 1])
})

it("tells a hidden tab but not one in view, after a computer's move and in the game's language", async () => {
  const { seats } = await server.createGame(['human', 'bot', 'human'], 'es')
  const device = await subscribe(seats[2])
  const [first, last] = await Promise.all([0, 2].map((seat) => SocketPlayer.connect(seats[seat].websocketUrl)))
  await first.pass()
  await last.takeTurn('es')
  await ask(seats[2], 'looking', { tab: 'a', isLooking: false })
  await first.takeTurn('es')
  await last.until(() => last.isMyTurn)
  const { state } = await (await fetch(seats[2].url.replace('/games/', '/api/games/'))).json()
  const body = state.players.map(({ name, score }) => `${name} ${score}`).join(' · ')
  await expect.poll(() => device.alerts).toMatchObject([{ title: 'Tu turno', body }])
})

it('drops a subscription on 404, 410 or request, keeps it on a failure, follows no redirect and waits for none', async () => {
  const { id, seats } = await server.createGame()
  const [unwanted, elsewhere] = [push.newDevice(), push.newDevice()]
  const devices = [null, 500, 307, 404, 410].map((status) =>
    push.newDevice(status, { location: elsewhere.subscription.endpoint }),
  )
  for (const device of [...devices, unwanted]) await subscribe(seats[1], device)
  await ask(seats[1], 'alerts', unwanted.subscription, 'DELETE')

  await pass(seats[0])
  await expect.poll(() => stored(id)).toHaveLength(3)
  await pass(seats[1])
  await pass(seats[0])
  const counts = () => [...devices, unwanted, elsewhere].map(({ alerts }) => alerts.length)
  await expect.poll(counts).toEqual([2, 2, 2, 1, 1, 0, 0])
  expect(server.output.join()).not.toContain('/push/')
})

it("gives each game a topic that hides its id, and the site's own address as the contact", async () => {
  const device = push.newDevice()
  const games = [await server.createGame(), await server.createGame()]
  for (const { seats } of games) {
    await fetch(seats[1].url.replace(/\/games\/\w+/, '/api$&/alerts'), {
      method: 'POST',
      body: JSON.stringify(device.subscription),
      headers: { 'x-forwarded-host': 'club.example', 'x-forwarded-proto': 'https' },
    })
  }
  for (const seat of [0, 1, 0]) await pass(games[0].seats[seat])
  await hears(device, 'Your turn', 'Your turn')
  await pass(games[1].seats[0])
  await expect.poll(() => device.headers).toHaveLength(3)

  const [first, second, other] = device.headers.map(({ topic }) => topic)
  expect(first).toMatch(/^\w{32}$/)
  expect(first).not.toContain(games[0].id)
  expect([second === first, other === first]).toEqual([true, false])
  const claims = JSON.parse(Buffer.from(device.headers[0].authorization.split('.')[1], 'base64url'))
  expect(claims.sub).toBe('https://club.example')
})

it('tries a busy service once more, and logs its reason', async () => {
  const { seats } = await server.createGame()
  const device = await subscribe(seats[1], push.newDevice(429, { 'retry-after': '0' }))
  device.reason = `Too many for ${device.subscription.endpoint}`
  await pass(seats[0])
  await expect.poll(() => server.output.join()).toContain('The push service answered 429: Too many for')
  expect(device.alerts).toHaveLength(2)
  expect(server.output.join()).not.toContain('/push/')
})

it('does not send "Your turn" again to a player who has moved meanwhile', async () => {
  const busyDevice = () => push.newDevice(429, { 'retry-after': '1' })
  const { seats } = await server.createGame()
  const [next, moved] = [await subscribe(seats[0], busyDevice()), await subscribe(seats[1], busyDevice())]
  await pass(seats[0])
  await hears(moved, 'Your turn')
  await pass(seats[1])
  await expect.poll(() => next.alerts, { timeout: 10_000 }).toHaveLength(2)
  expect(moved.alerts).toHaveLength(1)
})

it('refuses a bad subscription, an unlisted service and a watcher', async () => {
  const { seats, watchUrl } = await server.createGame()
  const { subscription } = push.newDevice()
  const { endpoint, keys } = subscription
  for (const [change, field] of [
    [{ endpoint: endpoint.replace('https', 'http') }, 'endpoint'],
    [{ endpoint: endpoint.replace('localhost', '127.0.0.1') }, 'endpoint'],
    [{ keys: undefined }, 'keys'],
    [{ keys: { ...keys, p256dh: keys.auth } }, 'keys.p256dh'],
    [{ keys: { ...keys, auth: 'a' } }, 'keys.auth'],
  ]) {
    const problem = await (await ask(seats[0], 'alerts', { ...subscription, ...change })).json()
    expect(problem).toEqual({ statusCode: 400, message: expect.stringMatching(`^${field} `) })
  }
  expect((await ask({ url: watchUrl }, 'alerts', subscription)).status).toBe(403)
})

it('forgets the devices of a seat that is freed', async () => {
  const game = await server.createGame()
  await subscribe(await takeSeat(game, 'Ben'))
  expect((await ask(game.seats[0], 'free-seat', { seat: 1 })).ok).toBe(true)
  await expect.poll(() => stored(game.id)).toEqual([])
})
