import { asPlayer } from '../../../alerts/http'
import { EndpointSchema } from '../../../alerts/requests'
import { defineApiHandler, readJson } from '../../../host/http'
import { alerts } from '../../../host/services'

export default defineApiHandler(async (event): Promise<{ alerts: 'off' }> => {
  const { endpoint } = await readJson(event, EndpointSchema)
  await asPlayer(event, ({ game, seat }) => alerts.unsubscribe({ gameId: game.id, seat }, endpoint))
  return { alerts: 'off' }
})
