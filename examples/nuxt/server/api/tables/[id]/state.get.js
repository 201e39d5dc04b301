import { stateFor } from 'wordify-ui/engine'

export default defineEventHandler((event) => {
  const { table, seat } = seatOf(event)
  return stateFor(table.game, seat)
})
