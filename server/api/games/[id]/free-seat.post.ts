import type { GameSummary } from '../../../../shared/games'
import { defineApiHandler, readJson, tokenOf, withGame } from '../../../host/http'
import { FreeSeatRequestSchema } from '../../../host/requests'
import { gameSummaryOf } from '../../../host/views'

export default defineApiHandler(async (event): Promise<GameSummary> => {
  const { seat } = await readJson(event, FreeSeatRequestSchema)
  return withGame(event, async ({ game }) => {
    await game.freeSeat(tokenOf(event), seat)
    return gameSummaryOf(game)
  })
})
