import type { Rematch } from '../../../../shared/games'
import { countNewGame, defineApiHandler, withGame } from '../../../host/http'
import { games, metrics } from '../../../host/services'
import { Unavailable } from '../../../host/unavailable'

export default defineApiHandler((event): Promise<Rematch> =>
  withGame(event, async ({ game, seat }) => {
    if (seat === null) throw new Unavailable(403, 'Only a player can ask for a rematch.')
    if (game.rematch) return game.rematch
    countNewGame(event)
    const rematch = await games.rematch(game, seat)
    if (rematch.offeredBy === seat) metrics.gamesCreated.inc()
    return rematch
  }),
)
