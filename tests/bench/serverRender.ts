// The built demo's time to answer with a game of 14 moves, beside its lobby.
import { startServer } from '../fixtures/builtServer'
import { SocketPlayer } from '../fixtures/socketPlayer'
import { percentiles } from './report'

const [WARM_UP, REQUESTS] = [50, 200]

const server = await startServer()
const { seats } = await server.createGame()
const players = await Promise.all(seats.map(({ websocketUrl }) => SocketPlayer.connect(websocketUrl)))
for (let move = 0; move < 14; move++) await players[move % 2].takeTurn()

const urls = { 'server render, game': seats[0].url, 'server render, lobby': server.origin }
const times = Object.fromEntries(Object.keys(urls).map((name) => [name, []]))
for (let request = -WARM_UP; request < REQUESTS; request++) {
  for (const [name, url] of Object.entries(urls)) {
    const start = performance.now()
    const response = await fetch(url)
    await response.text()
    if (!response.ok) throw new Error(`${name}: status ${response.status}`)
    if (request >= 0) times[name].push(performance.now() - start)
  }
}
console.table(Object.fromEntries(Object.entries(times).map(([name, values]) => [name, percentiles(values)])))
await server.dispose()
