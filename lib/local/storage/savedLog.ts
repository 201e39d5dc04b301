import type { GameEvent } from '../../../engine/room/events'
import { createQueue } from '../queue'
import { eventsOf, savedGameOf } from './savedGame'
import { isSameRecord, type SavedGameStore } from './savedGameStore'

/** Throws for a log that this page cannot show. */
export type LogCheck = (events: GameEvent[]) => Promise<unknown>

/** A game's log: in memory always, and in storage whenever the browser allows. No method rejects. */
export interface SavedLog {
  readonly events: readonly GameEvent[]
  /** Whether storage holds all of `events`. */
  readonly isKept: boolean
  /** Loads what storage holds, and says whether that changed `events`. */
  catchUp(): Promise<boolean>
  /** Puts `next` in place of `last`. If the game has gone on since `last`, it catches up instead and gives `false`. */
  write(last: readonly GameEvent[], next: readonly GameEvent[]): Promise<boolean>
}

export function openSavedLog(storage: SavedGameStore, check: LogCheck): SavedLog {
  const enqueue = createQueue()
  let events: readonly GameEvent[] = []
  /** What this tab last saw in storage. */
  let lastStored: unknown
  let isKept = true

  /** A record that cannot be used is never loaded, and so never written over: a later release may need it. */
  async function catchUp(): Promise<boolean> {
    const record = await storage.read().catch(() => undefined)
    if (record === undefined || isSameRecord(record, lastStored)) return false
    try {
      const next = eventsOf(record)
      await check(next)
      events = next
      lastStored = record
      isKept = true
    } catch (error) {
      if (isKept) console.error('Wordify: the saved game is left as it is, and this one will not be kept.', error)
      isKept = false
    }
    return isKept
  }

  async function write(last: readonly GameEvent[], next: readonly GameEvent[]): Promise<boolean> {
    if (!isSameRecord(last, events)) return false
    const record = savedGameOf(next)
    const isSwapped = await storage.swap(lastStored, record).catch(() => undefined)
    if (isSwapped === false && (await catchUp())) return false
    events = next
    isKept = !!isSwapped
    if (isKept) lastStored = record
    return true
  }

  return {
    get events() {
      return events
    },
    get isKept() {
      return isKept
    },
    catchUp: () => enqueue(catchUp),
    write: (last, next) => enqueue(() => write(last, next)),
  }
}
