import { setResponseStatus } from 'h3'
import { useStorage } from 'nitropack/runtime'
import { defineApiHandler } from '../../host/http'
import { census, logger, settings, STORAGE_MOUNT } from '../../host/services'

const PROBE_KEY = 'health-probe'

async function isStorageWritable(): Promise<boolean> {
  const storage = useStorage(STORAGE_MOUNT)
  try {
    await storage.setItem(PROBE_KEY, Date.now())
    await storage.removeItem(PROBE_KEY)
    return true
  } catch (error) {
    logger('error', 'storage is not writable', { error: String(error) })
    return false
  }
}

export default defineApiHandler(async (event) => {
  const isHealthy = await isStorageWritable()
  if (!isHealthy) setResponseStatus(event, 503)
  const { rss, heapUsed } = process.memoryUsage()
  return {
    status: isHealthy ? 'ok' : 'failing',
    storage: isHealthy ? 'ok' : 'not writable',
    uptimeSeconds: Math.round(process.uptime()),
    ...census(),
    memory: { rssBytes: rss, heapUsedBytes: heapUsed },
    limits: settings.limits,
  }
})
