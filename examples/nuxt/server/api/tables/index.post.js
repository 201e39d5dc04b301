import { randomUUID } from 'node:crypto'
import { newGame } from 'wordify-ui/engine'

export default defineEventHandler(() => {
  const game = newGame({ language: 'en', names: ['North', 'South'] })
  const table = { id: randomUUID(), secrets: [randomUUID(), randomUUID()], game }
  tables.set(table.id, table)
  return { id: table.id, secrets: table.secrets }
})
