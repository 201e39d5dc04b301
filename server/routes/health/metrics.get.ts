import { setResponseHeader } from 'h3'
import { defineApiHandler } from '../../host/http'
import { metrics } from '../../host/services'

export default defineApiHandler((event): Promise<string> => {
  setResponseHeader(event, 'content-type', metrics.registry.contentType)
  return metrics.registry.metrics()
})
