import * as v from 'valibot'
import { GameEventSchema, LOG_VERSION, type EventLog, type GameEvent } from '../../engine/room/events'
import type { Store } from './store'
import { readSummaryNote, writeSummaryNote, type OwnSummary } from './summaryNote'

/** A log that cannot be trusted. It is left as it is. */
export class DamagedLog extends Error {}

/** The log has grown since it was read, so whoever read it is out of date. */
export class OutdatedLog extends Error {}

export interface StoredLog extends EventLog {
  /** Reads no further, so it does not make the log ready for `append`. */
  readFirst(): Promise<GameEvent | undefined>
  /** The summary that was last noted, unless the log has grown since. It reads no event. */
  readSummary(): Promise<OwnSummary | undefined>
  /** `summary` must be of all the events that have been read or appended. */
  noteSummary(summary: OwnSummary): Promise<void>
}

const READ_BATCH = 8

const RecordSchema = v.object({
  version: v.literal(LOG_VERSION, ({ received }) => `Version ${received} is not supported, only ${LOG_VERSION}`),
  event: GameEventSchema,
})

const WholeSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({}))

function eventOf(text: string | null, index: number): GameEvent {
  const whole = v.safeParse(WholeSchema, text)
  if (!whole.success) throw new DamagedLog(`Event ${index} is missing or unreadable.`)
  const record = v.safeParse(RecordSchema, whole.output)
  if (!record.success) throw new DamagedLog(`Event ${index} is unreadable: ${record.issues[0].message}`)
  return record.output.event
}

/**
 * A game's log, with a key for each event. No driver can append, and rewriting a single value would put every earlier
 * move at risk. This way a write cut short harms only its own event, which was never acknowledged and is replaced.
 */
export function openEventLog(store: Store, gameId: string): StoredLog {
  const keyOf = (index: number): string => `${gameId}/${String(index).padStart(6, '0')}.json`
  let length = 0
  let endsCutShort = false

  /** Reads by number, because listing keys makes some drivers walk every game. */
  async function readItems(): Promise<(string | null)[]> {
    const items: (string | null)[] = []
    do {
      const keys = Array.from({ length: READ_BATCH }, (_, index) => keyOf(items.length + index))
      items.push(...(await Promise.all(keys.map(store.read))))
    } while (items.slice(-READ_BATCH).some((item) => item !== null))
    return items.slice(0, items.findLastIndex((item) => item !== null) + 1)
  }

  return {
    async read() {
      const items = await readItems()
      endsCutShort = items.length > 0 && !v.is(WholeSchema, items.at(-1))
      const events = (endsCutShort ? items.slice(0, -1) : items).map(eventOf)
      length = events.length
      return events
    },
    async readFirst() {
      const text = await store.read(keyOf(0))
      return v.is(WholeSchema, text) ? eventOf(text, 0) : undefined
    },
    async readSummary() {
      const note = await readSummaryNote(store, gameId)
      return note && (await store.read(keyOf(note.eventCount))) === null ? note.summary : undefined
    },
    noteSummary: (summary) => writeSummaryNote(store, gameId, { eventCount: length, summary }),
    async append(event) {
      const key = keyOf(length)
      if (endsCutShort && !v.is(WholeSchema, await store.read(key))) await store.remove(key)
      endsCutShort = false
      const isAdded = await store.add(key, JSON.stringify({ version: LOG_VERSION, event }))
      if (!isAdded) throw new OutdatedLog(`Event ${length} has already been written.`)
      length++
    },
  }
}
