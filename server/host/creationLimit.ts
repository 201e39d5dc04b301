import type { Clock } from '../../engine/room/rateLimit'

const WINDOW_MS = 60_000

/** Counts a new game from an address. Gives 0 if it is allowed, or else the seconds to wait. */
export type CreationLimit = (address: string) => number

/** Every count starts again each minute, so addresses never pile up. */
export function createCreationLimit(gamesPerMinute: number, clock: Clock): CreationLimit {
  const counts = new Map<string, number>()
  let windowEnd = 0
  return (address) => {
    const now = clock.now()
    if (now >= windowEnd) {
      counts.clear()
      windowEnd = now + WINDOW_MS
    }
    const count = (counts.get(address) ?? 0) + 1
    counts.set(address, count)
    return count <= gamesPerMinute ? 0 : Math.ceil((windowEnd - now) / 1000)
  }
}
