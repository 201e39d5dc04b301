import { asPlayer } from '../../../alerts/http'
import { subscriptionSchema } from '../../../alerts/requests'
import { defineApiHandler, originOf, readJson } from '../../../host/http'
import { alerts, settings } from '../../../host/services'

const SubscriptionSchema = subscriptionSchema(settings.pushHosts)

export default defineApiHandler(async (event): Promise<{ alerts: 'on' }> => {
  const subscription = await readJson(event, SubscriptionSchema)
  await asPlayer(event, ({ game, seat, token }) =>
    alerts.subscribe({ gameId: game.id, seat }, token, subscription, originOf(event)),
  )
  return { alerts: 'on' }
})
