import { on } from 'node:events'
import { expect, it, onTestFinished } from 'vitest'
import { WebSocket } from 'ws'
import { problemOf } from '../../../core/protocol/serverErrors'
import { liveGame } from '../../fixtures/ownerSite/liveGame'
import { readRecording } from '../../fixtures/ownerSite/recordings'
import { GAME_ID, SESSION_COOKIE, startSite } from '../../fixtures/ownerSite/site'
import { wordAt } from '../../fixtures/practice'

const SINGLE_FRAMES = readRecording('single-frames').map(({ frame }) => frame)
const framesOf = (command) => SINGLE_FRAMES.filter((frame) => frame.command === command)
const recordedError = (start) => framesOf('error').find(({ payload }) => payload.error.startsWith(start))
const cookieOf = (user) => (user ? { cookie: `${SESSION_COOKIE}=${user}` } : {})
const lettersOf = (tiles) => tiles.map(({ letter }) => letter)

async function open(game = liveGame()) {
  const site = await startSite(game)
  onTestFinished(site.close)
  return site
}

function connect(site, user) {
  const socket = new WebSocket(site.gameUrl.replace('http', 'ws'), { headers: cookieOf(user) })
  const messages = on(socket, 'message')
  const next = async () => JSON.parse((await messages.next()).value[0])
  return {
    next,
    send: (frame) => socket.send(JSON.stringify(frame)),
    async until(command) {
      for (;;) {
        const frame = await next()
        if (frame.command === command) return frame
      }
    },
  }
}

/** Times differ from run to run, and the order of a rack means nothing. */
const comparable = (frame) =>
  JSON.parse(JSON.stringify(frame), (key, value) => {
    if (key === 'when' || key === 'lastSeen') return value && 'a time'
    return key === 'rack' ? value.map((tile) => tile.letter + tile.value).sort() : value
  })

/** The bag that deals what the recording's players drew. A new rack lists the drawn tiles first. */
function bagOf(lines) {
  let played
  const drawn = lines.flatMap(({ frame: { command, payload } }) => {
    if (command === 'boardMove' || command === 'exchangeMove') played = payload.length
    return payload?.rack ? lettersOf(payload.rack).slice(0, played) : []
  })
  return [...drawn, ...Array(100 - drawn.length).fill('E')]
}

it.each(['ended-by-passes', 'opening-exchange'])('sends each seat the frames of %s, in order', async (name) => {
  const lines = readRecording(name)
  const firstOf = (command, seat) => lines.find((line) => line.seat === seat && line.frame.command === command).frame
  const names = firstOf('initialise', 1).payload.players.map((player) => player.name)
  const site = await open(liveGame({ names, bag: bagOf(lines), lexicon: { has: () => true } }))
  const clients = []
  for (const [index, user] of names.entries()) {
    site.notifications[user] = firstOf('initialNotifications', index + 1).payload
    clients.push(connect(site, user))
    await expect.poll(() => site.connections, { interval: 5 }).toBe(index + 1)
  }
  for (const { to, seat, frame } of lines) {
    if (to === 'server') clients[seat - 1].send(frame)
    else expect(comparable(await clients[seat - 1].next())).toEqual(comparable(frame))
  }
})

it('shows a second tab its player as present, and does not announce it', async () => {
  const isPresent = ({ payload }) => payload.connectionStatuses[payload.playerNumber - 1].active
  const site = await open()
  await connect(site, 'north').until('playerConnect')
  const second = connect(site, 'north')
  expect(isPresent(await second.until('initialise'))).toBe(true)
  second.send({ command: 'potentialScore', payload: [] })
  expect((await second.next()).command).toBe('potentialScore')
})

it("refuses in the real server's words, each of which the view knows", async () => {
  const site = await open(liveGame({ bag: [...'TCSAERS', ...'DOGLINE', ...'HUMABOREITNA'] }))
  async function refusal(user, ...requests) {
    const client = connect(site, user)
    await client.until('initialise')
    for (const [command, payload] of requests) client.send({ command, payload })
    return client.until('error')
  }
  const play = (square, word) => ['boardMove', wordAt(square, 'across', word)]
  expect(await refusal(null, ['say', { message: 'hello' }])).toEqual(recordedError('Only logged'))
  expect(await refusal('north', play('H8', 'TCS'))).toEqual(recordedError('The following'))
  await refusal('north', play('H8', 'CAT'), ['passMove', null])
  expect(await refusal('south', play('A1', 'DOG'))).toEqual(recordedError('Placed tiles'))
  site.isGameDeleted = true
  const { payload } = await connect(site, 'north').until('error')
  expect(payload.error.replace(GAME_ID, '4OhD4vi9')).toBe(recordedError('Game with').payload.error)
  expect(framesOf('error').map((frame) => problemOf(frame.payload.error).reason)).not.toContain('other')
})

it('marks notifications read with every id up to that time, read before or not', async () => {
  const site = await open()
  const client = connect(site, 'north')
  await client.until('initialise')
  let known = 0
  for (const frame of framesOf('notificationsRead')) {
    for (const notificationId of frame.payload.slice(known))
      site.notify('north', { notificationId, notificationCreatedAt: 1 })
    known = frame.payload.length
    const answer = await fetch(`${site.origin}/api/notifications`, {
      method: 'POST',
      headers: { ...cookieOf('north'), 'content-type': 'application/json' },
      body: JSON.stringify({ beforeDateTimeInclusive: new Date() }),
    })
    expect(await answer.json()).toEqual(frame.payload.map(Number))
    expect(await client.until('notificationsRead')).toEqual(frame)
  }
  expect(known).toBe(7)
})
