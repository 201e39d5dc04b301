import { randomUUID } from 'node:crypto'
import { setResponseStatus } from 'h3'
import { defineApiHandler } from '../../host/http'
import { describeError } from '../../host/logger'
import { loadCounts, logger, settings, store } from '../../host/services'
import { StoreInUse } from '../../storage/store'

async function probeStorage(): Promise<'ok' | 'not writable' | 'in use by another server'> {
  const key = `health-probe-${randomUUID()}`
  try {
    await store().add(key, '')
    await store().remove(key)
    return 'ok'
  } catch (error) {
    logger('error', 'storage is not writable', { error: describeError(error) })
    return error instanceof StoreInUse ? 'in use by another server' : 'not writable'
  }
}

export default defineApiHandler(async (event) => {
  const storage = await probeStorage()
  if (storage !== 'ok') setResponseStatus(event, 503)
  const { rss, heapUsed } = process.memoryUsage()
  return {
    status: storage === 'ok' ? 'ok' : 'failing',
    storage,
    uptimeSeconds: Math.round(process.uptime()),
    ...loadCounts(),
    memory: { rssBytes: rss, heapUsedBytes: heapUsed },
    limits: settings.limits,
  }
})
