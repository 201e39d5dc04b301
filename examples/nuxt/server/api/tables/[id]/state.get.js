import { stateFor } from 'wordify-ui/engine'

export default defineEventHandler((event) => {
  const { stored, seat } = seatOf(event)
  return stateFor(stored.game, seat)
})
