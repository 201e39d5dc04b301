import { randomUUID } from 'node:crypto'
import { EventEmitter } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { deadlineOf, enforceClock, loadWords, makeMove, newGame, Refusal, stateFor } from 'wordify-ui/engine'

const MAX_MOVE_BYTES = 10_000
const rules = JSON.parse(process.env.RULES ?? '{}')
const words = await loadWords('en')
const games = new Map()
const moves = new EventEmitter().setMaxListeners(0)

function reply(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

function startGame(response) {
  const game = newGame({ language: 'en', names: ['North', 'South'], rules })
  const stored = { id: randomUUID(), secrets: [randomUUID(), randomUUID()], game }
  games.set(stored.id, stored)
  reply(response, 201, { id: stored.id, secrets: stored.secrets })
}

function streamStates(stored, seat, response) {
  const send = () => response.write(`data: ${JSON.stringify(stateFor(stored.game, seat))}\n\n`)
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
  send()
  moves.on(stored.id, send)
  response.on('close', () => moves.off(stored.id, send))
}

function watchClock(stored) {
  clearTimeout(stored.timer)
  const deadline = deadlineOf(stored.game)
  if (deadline === null) return
  stored.timer = setTimeout(() => {
    stored.game = enforceClock(stored.game)
    moves.emit(stored.id)
    watchClock(stored)
  }, deadline - Date.now())
}

async function play(stored, seat, request, response) {
  const move = await json(request).catch(() => null)
  try {
    stored.game = makeMove(stored.game, seat, move, words)
  } catch (error) {
    if (error instanceof Refusal) return reply(response, 422, { message: error.message })
    throw error
  }
  reply(response, 200, stateFor(stored.game, seat))
  moves.emit(stored.id)
  watchClock(stored)
}

async function route(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost')
  if (request.method === 'POST' && pathname === '/api/tables') return startGame(response)

  const stored = games.get(pathname.replace('/api/tables/', ''))
  const seat = stored?.secrets.indexOf(searchParams.get('secret')) ?? -1
  if (seat === -1) return reply(response, 404, { message: 'There is no such seat.' })
  if (request.method === 'GET') return streamStates(stored, seat, response)
  if (request.headers['content-length'] <= MAX_MOVE_BYTES) return play(stored, seat, request, response)
  reply(response, 413, { message: `A move needs a Content-Length of at most ${MAX_MOVE_BYTES}.` })
}

createServer((request, response) =>
  route(request, response).catch((error) => {
    console.error(error)
    reply(response, 500, { message: 'The server failed.' })
  }),
).listen(process.env.PORT ?? 3001)
