import { defineApiHandler } from '../../host/http'
import { describeError } from '../../host/logger'
import { alerts, logger } from '../../host/services'
import { Unavailable } from '../../host/unavailable'

export default defineApiHandler(async (): Promise<{ publicKey: string }> => {
  const { publicKey } = await alerts.keys().catch((error: unknown) => {
    logger('error', 'push keys not loaded', { error: describeError(error) })
    throw new Unavailable(503, 'Alerts are not available. Try again.')
  })
  return { publicKey }
})
