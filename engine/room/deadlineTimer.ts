import type { Clock } from './rateLimit'

/** `setTimeout` fires at once for anything longer. */
const LONGEST_DELAY = 2 ** 31 - 1
/** The wait before another try, if the loss on time could not be stored. */
const RETRY_MS = 2000

export interface DeadlineTimer {
  /** `onDue` may be called early, and must then set the deadline again. */
  set(deadline: number | null, isRetry?: boolean): void
  close(): void
}

export function createDeadlineTimer(clock: Clock, onDue: () => void): DeadlineTimer {
  let timer: ReturnType<typeof setTimeout> | undefined
  let isClosed = false
  return {
    set(deadline, isRetry) {
      clearTimeout(timer)
      if (deadline === null || isClosed) return
      timer = setTimeout(onDue, Math.min(LONGEST_DELAY, Math.max(isRetry ? RETRY_MS : 0, deadline - clock.now())))
    },
    close() {
      isClosed = true
      clearTimeout(timer)
    },
  }
}
