import { randomUUID } from 'node:crypto'
import { createServer } from 'node:http'
import { finished } from 'node:stream'
import { json } from 'node:stream/consumers'
import { loadWords, makeMove, newGame, Refusal, stateFor } from 'wordify-ui/engine'
import { addGame, changeGame, findGame, moves } from './database.js'

const MAX_MOVE_BYTES = 10_000
const words = await loadWords('en')

function reply(response, status, body) {
  response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body))
}

async function startGame(response) {
  const game = newGame({ language: 'en', names: ['North', 'South'] })
  const stored = { id: randomUUID(), secrets: [randomUUID(), randomUUID()], game }
  await addGame(stored)
  reply(response, 201, { id: stored.id, secrets: stored.secrets })
}

function streamStates({ id }, seat, response) {
  // One read at a time keeps the states in order. If one fails, the stream is cut and the browser opens it again.
  let sending = Promise.resolve()
  function send() {
    sending = sending
      .then(() => findGame(id))
      .then(({ game }) => response.write(`data: ${JSON.stringify(stateFor(game, seat))}\n\n`))
      .catch(() => response.destroy())
  }
  response.writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
  moves.on(id, send)
  // Unlike a 'close' listener, this also hears of a browser that left while its seat was being looked up.
  finished(response, () => moves.off(id, send))
  send()
}

async function play({ id }, seat, request, response) {
  const move = await json(request).catch(() => null)
  try {
    const game = await changeGame(id, (game) => makeMove(game, seat, move, words))
    reply(response, 200, stateFor(game, seat))
  } catch (error) {
    if (error instanceof Refusal) return reply(response, 422, { message: error.message })
    throw error
  }
}

async function route(request, response) {
  const { pathname, searchParams } = new URL(request.url, 'http://localhost')
  if (request.method === 'POST' && pathname === '/api/tables') return startGame(response)

  const stored = await findGame(pathname.replace('/api/tables/', ''))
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
