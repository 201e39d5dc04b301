import { stateFor } from 'wordify-ui/engine'

export default defineEventHandler((event) => {
  const { table, seat } = seatOf(event)
  const stream = createEventStream(event)
  const send = () => stream.push(JSON.stringify(stateFor(table.game, seat)))
  send()
  moves.on(table.id, send)
  stream.onClosed(() => moves.off(table.id, send))
  return stream.send()
})
