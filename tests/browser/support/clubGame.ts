import { TILE_SETS } from '../../../core/languages/languages'
import { joinRoom, openRoom } from '../../fixtures/practice'
import { hostHtml, ORIGIN, serve } from './hostPage'
import { SOCKET_URL, synced } from './table'

const RULES = { challenge: 'five', clock: { minutes: 25, overtimeMinutes: 10 } }

/** Seats the page first at a game that our own room referees. `bag` is in the order drawn. The other seats are returned. */
export async function openClubGame(page, { bag, names = ['north', 'south'], rules = {}, options = {}, host = {} }) {
  const clock = { time: Date.now(), now: () => clock.time }
  const seats = names.map((name) => ({ kind: 'human', name, tokenHash: '' }))
  const events = [
    { type: 'created', at: clock.time, language: 'en', seats, bag: [...bag], rules: { ...RULES, ...rules } },
  ]
  const { room } = openRoom({ events, clock })
  page.on('close', () => room.close())
  await page.routeWebSocket(
    (address) => address.href.startsWith(SOCKET_URL),
    (socket) => {
      const connection = room.join({ seat: 0, send: (text) => socket.send(text) })
      socket.onMessage((text) => void connection.receive(text))
    },
  )
  const all = {
    initialState: room.stateFor(0),
    tileSet: TILE_SETS.en,
    websocketUrl: SOCKET_URL,
    gameId: 'one',
    ...options,
  }
  await serve(page, {
    '/': `${hostHtml(host)}<script src="/mount.js"></script>`,
    '/mount.js': `window.events = []
      window.game = Wordify.createWordify('#game', { ...${JSON.stringify(all)}, onEvent: (event) => events.push(event) })`,
  })
  await page.goto(`${ORIGIN}/`)
  await synced(page)
  return { clock, others: names.slice(1).map((_, index) => joinRoom(room, index + 1)) }
}
