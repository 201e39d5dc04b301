import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as pause } from 'node:timers/promises'
import lockfile from 'proper-lockfile'
import type { Logger } from '../host/logger'
import { StoreInUse, StoreUnavailable } from './store'

export const LOCK_NAME = 'server.lock'

/** A lock that has not been refreshed for this long is a dead server's. */
const STALE_MS = 5000
const REFRESH_MS = 1000
const RETRY_MS = 200

export interface FolderLock {
  /** Resolves when this server has the folder, or rejects with `StoreUnavailable`. */
  whenHeld(): Promise<void>
  release(): Promise<void>
}

export interface FolderLockOptions {
  logger: Logger
  /** Another server may have written since, so what is in memory cannot be trusted. */
  onLost(): void
  /** How long `whenHeld` waits for another server. By default it outlasts a dead one's lock. */
  maxWaitMs?: number
}

function problemOf(error: unknown): StoreUnavailable {
  return (error as NodeJS.ErrnoException).code === 'ELOCKED'
    ? new StoreInUse('Another server is using the data folder. Try again.', { cause: error })
    : new StoreUnavailable("The server's data folder is not a folder that it can write to.", { cause: error })
}

/** Takes a data folder for this process, and keeps trying for as long as it cannot. */
export function lockFolder(folder: string, options: FolderLockOptions): FolderLock {
  const { logger, onLost, maxWaitMs = STALE_MS + 3 * REFRESH_MS } = options
  let unlock: (() => Promise<void>) | undefined
  let problem: StoreUnavailable | undefined
  let isReleased = false
  let attempt = tryToLock()

  function onCompromised(error: Error): void {
    logger('error', 'data folder lost to another server', { error: String(error) })
    unlock = undefined
    attempt = tryToLock()
    onLost()
  }

  async function tryToLock(): Promise<void> {
    try {
      await mkdir(folder, { recursive: true })
      const lockfilePath = join(folder, LOCK_NAME)
      unlock = await lockfile.lock(folder, { lockfilePath, stale: STALE_MS, update: REFRESH_MS, onCompromised })
      if (problem) logger('info', 'data folder taken over')
      problem = undefined
    } catch (error) {
      const next = problemOf(error)
      if (next.message !== problem?.message) {
        if (next instanceof StoreInUse) logger('warn', 'waiting for another server to leave the data folder')
        else logger('error', 'data folder cannot be used: check WORDIFY_DATA_DIR', { error: String(error) })
      }
      problem = next
      setTimeout(() => isReleased || (attempt = tryToLock()), RETRY_MS).unref()
    }
  }

  return {
    async whenHeld() {
      const deadline = performance.now() + maxWaitMs
      for (await attempt; !unlock; await attempt) {
        if (isReleased) throw new StoreUnavailable('The server is stopping. Try again.')
        if (problem && (!(problem instanceof StoreInUse) || performance.now() > deadline)) throw problem
        await pause(RETRY_MS)
      }
    },
    async release() {
      isReleased = true
      await attempt
      const held = unlock
      unlock = undefined
      await held?.()
    },
  }
}
