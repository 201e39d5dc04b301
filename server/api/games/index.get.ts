import type { Summaries } from '../../../shared/games'
import { defineApiHandler, readQuery } from '../../host/http'
import { SummariesQuerySchema } from '../../host/requests'
import { games } from '../../host/services'
import type { Unavailable } from '../../host/unavailable'

export default defineApiHandler(async (event): Promise<Summaries> => {
  const { ids } = readQuery(event, SummariesQuerySchema)
  const summarise = (id: string): Promise<Summaries[string]> =>
    games.summary(id).catch(({ status, message }: Unavailable) => ({ statusCode: status, message }))
  return Object.fromEntries(await Promise.all(ids.map(async (id) => [id, await summarise(id)])))
})
