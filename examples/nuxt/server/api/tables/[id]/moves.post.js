import { makeMove, Refusal, stateFor } from 'wordify-ui/engine'

export default defineEventHandler(async (event) => {
  const { table, seat } = seatOf(event)
  const [move, english] = await Promise.all([readBody(event), words])
  try {
    table.game = makeMove(table.game, seat, move, english)
  } catch (error) {
    throw error instanceof Refusal ? createError({ statusCode: 422, message: error.message }) : error
  }
  moves.emit(table.id)
  return stateFor(table.game, seat)
})
