import { defineApiHandler, readJson, tokenOf, withGame } from '../../../host/http'
import { NameRequestSchema } from '../../../host/requests'

export default defineApiHandler(async (event): Promise<{ name: string }> => {
  const { name } = await readJson(event, NameRequestSchema)
  return { name: await withGame(event, ({ game }) => game.rename(tokenOf(event), name)) }
})
