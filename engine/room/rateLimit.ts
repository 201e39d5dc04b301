export interface Clock {
  /** Milliseconds since the Unix epoch. */
  now(): number
}

/** Takes one use if there is one left, and says whether there was. */
export type Allowance = () => boolean

/** A token bucket: `burst` uses at once, refilled at `perSecond`. */
export function createAllowance(burst: number, perSecond: number, clock: Clock): Allowance {
  let left = burst
  let countedAt = clock.now()
  return () => {
    const now = clock.now()
    left = Math.min(burst, left + (Math.max(0, now - countedAt) * perSecond) / 1000)
    countedAt = now
    if (left < 1) return false
    left -= 1
    return true
  }
}
