export interface Timer {
  /** Replaces whatever was waiting. */
  start(delay: number, action: () => void): void
  stop(): void
}

/** A slot for one timeout at a time. */
export function createTimer(): Timer {
  let handle: ReturnType<typeof setTimeout> | undefined
  return {
    start(delay, action) {
      clearTimeout(handle)
      handle = setTimeout(action, delay)
    },
    stop: () => clearTimeout(handle),
  }
}
