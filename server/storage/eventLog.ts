import type { Storage } from 'unstorage'
import * as v from 'valibot'
import { GameEventSchema, LOG_VERSION, type EventLog, type GameEvent } from '../../engine/room/events'

/** A log that cannot be trusted. It is left as it is. */
export class DamagedLog extends Error {}

const READ_BATCH = 32

const RecordSchema = v.object({
  version: v.literal(LOG_VERSION, ({ received }) => `Version ${received} is not supported, only ${LOG_VERSION}`),
  event: GameEventSchema,
})

/** unstorage gives `null` for a missing item, and the raw text of one that is not whole JSON. */
function isWhole(item: unknown): boolean {
  return typeof item === 'object' && item !== null
}

/**
 * A game's log, with a key for each event. No driver can append, and rewriting a single value would put every earlier
 * move at risk. This way a write cut short harms only its own event, which was never acknowledged and is written over.
 */
export function openEventLog(storage: Storage, gameId: string): EventLog {
  const keyOf = (index: number): string => `${gameId}:${String(index).padStart(6, '0')}.json`
  let length = 0

  /** Reads by number, because listing keys makes the file driver walk every game. */
  async function readItems(): Promise<unknown[]> {
    const items: unknown[] = []
    do {
      const keys = Array.from({ length: READ_BATCH }, (_, index) => keyOf(items.length + index))
      items.push(...(await Promise.all(keys.map((key) => storage.getItem(key)))))
    } while (items.slice(-2).some((item) => item !== null))
    return items.slice(0, items.findLastIndex((item) => item !== null) + 1)
  }

  function eventOf(item: unknown, index: number): GameEvent {
    if (!isWhole(item)) throw new DamagedLog(`Event ${index} is missing or unreadable.`)
    const result = v.safeParse(RecordSchema, item)
    if (!result.success) throw new DamagedLog(`Event ${index} is unreadable: ${result.issues[0].message}`)
    return result.output.event
  }

  return {
    async read() {
      const items = await readItems()
      const events = (isWhole(items.at(-1)) ? items : items.slice(0, -1)).map(eventOf)
      length = events.length
      return events
    },
    async append(event) {
      await storage.setItem(keyOf(length), { version: LOG_VERSION, event })
      length++
    },
  }
}
