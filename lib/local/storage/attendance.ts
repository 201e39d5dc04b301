import * as v from 'valibot'

const VERSION = 1

const StoredSchema = v.object({ version: v.literal(VERSION), at: v.number() })

/** When somebody last sat at a timed game, in any tab. */
export interface Attendance {
  /** In milliseconds since the Unix epoch, or 0 if it is not known. */
  lastAt(): number
  mark(): void
}

const keyOf = (gameId: string): string => `wordify-local/attended/${gameId}`

/** Storage may be blocked, full or damaged. This tab's own memory then serves. */
function orNothing<Result>(useStorage: () => Result): Result | undefined {
  try {
    return useStorage()
  } catch {
    return undefined
  }
}

/** It is kept in `localStorage`, as a page that is closing cannot wait for IndexedDB. */
export function openAttendance(gameId: string): Attendance {
  let at = 0
  const stored = (): number => v.parse(StoredSchema, JSON.parse(localStorage.getItem(keyOf(gameId))!)).at
  return {
    lastAt: () => Math.max(at, orNothing(stored) ?? 0),
    mark() {
      at = Date.now()
      orNothing(() => localStorage.setItem(keyOf(gameId), JSON.stringify({ version: VERSION, at })))
    },
  }
}

export function forgetAttendance(gameId: string): void {
  orNothing(() => localStorage.removeItem(keyOf(gameId)))
}
