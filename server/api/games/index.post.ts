import { invitationUrlOf, linksTo, type CreatedGame } from '../../../shared/games'
import { countNewGame, defineApiHandler, originOf, readJson } from '../../host/http'
import { NewGameSchema } from '../../host/requests'
import { games, metrics } from '../../host/services'

export default defineApiHandler(async (event): Promise<CreatedGame> => {
  const request = await readJson(event, NewGameSchema)
  countNewGame(event)
  const { id, tokens, invitation } = await games.create(request)
  metrics.gamesCreated.inc()
  const origin = originOf(event)
  return {
    id,
    seats: tokens.map((token) => (token ? linksTo(origin, id, token) : null)),
    watchUrl: linksTo(origin, id).url,
    invitationUrl: invitationUrlOf(origin, id, invitation),
  }
})
