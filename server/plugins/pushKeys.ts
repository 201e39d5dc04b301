import { defineNitroPlugin } from 'nitropack/runtime'
import { describeError } from '../host/logger'
import { alerts, logger } from '../host/services'

export default defineNitroPlugin(() => {
  // If the data folder cannot be had yet, the keys are loaded when they are first needed.
  alerts.keys().catch((error: unknown) => logger('warn', 'push keys not loaded', { error: describeError(error) }))
})
