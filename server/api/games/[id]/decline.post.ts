import type { GameSummary } from '../../../../shared/games'
import { defineApiHandler, tokenOf, withGame } from '../../../host/http'
import { gameSummaryOf } from '../../../host/views'

export default defineApiHandler((event): Promise<GameSummary> =>
  withGame(event, async ({ game }) => {
    await game.decline(tokenOf(event))
    return gameSummaryOf(game)
  }),
)
