import { randomUUID } from 'node:crypto'
import { newGame } from 'wordify-ui/engine'

export default defineEventHandler(() => {
  const game = newGame({ language: 'en', names: ['North', 'South'] })
  const stored = { id: randomUUID(), secrets: [randomUUID(), randomUUID()], game }
  games.set(stored.id, stored)
  return { id: stored.id, secrets: stored.secrets }
})
