import { makeMove, Refusal, stateFor } from 'wordify-ui/engine'

export default defineEventHandler(async (event) => {
  const { stored, seat } = seatOf(event)
  const [move, english] = await Promise.all([readBody(event), words])
  try {
    stored.game = makeMove(stored.game, seat, move, english)
  } catch (error) {
    throw error instanceof Refusal ? createError({ statusCode: 422, message: error.message }) : error
  }
  moves.emit(stored.id)
  return stateFor(stored.game, seat)
})
