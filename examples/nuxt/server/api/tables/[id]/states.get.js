import { stateFor } from 'wordify-ui/engine'

export default defineEventHandler((event) => {
  const { stored, seat } = seatOf(event)
  const stream = createEventStream(event)
  const send = () => stream.push(JSON.stringify(stateFor(stored.game, seat)))
  send()
  moves.on(stored.id, send)
  stream.onClosed(() => moves.off(stored.id, send))
  return stream.send()
})
