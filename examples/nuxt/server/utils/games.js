import { EventEmitter } from 'node:events'
import { loadWords } from 'wordify-ui/engine'

export const words = loadWords('en')
export const games = new Map()
export const moves = new EventEmitter().setMaxListeners(0)

export function seatOf(event) {
  const stored = games.get(getRouterParam(event, 'id'))
  const seat = stored?.secrets.indexOf(getQuery(event).secret) ?? -1
  if (seat === -1) throw createError({ statusCode: 404, message: 'There is no such seat.' })
  return { stored, seat }
}
