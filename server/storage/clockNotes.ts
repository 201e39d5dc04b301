import { isDeepStrictEqual } from 'node:util'
import pLimit from 'p-limit'
import * as v from 'valibot'
import { readRecord, writeRecord } from './records'
import type { Store } from './store'

/** For each game whose clock runs, by id, the last time at which a server is known to have been running it. */
export type AliveTimes = Record<string, number>

const NoteSchema = v.object({ serial: v.number(), aliveAt: v.record(v.string(), v.number()) })
type Note = v.InferOutput<typeof NoteSchema>

/** Two items are written in turn, so a write that is cut short leaves the one before it. */
const keyOf = (serial: number): string => `clocks-${serial % 2}.json`

/** What a server that starts needs to know of the one before it, without reading every game. */
export class ClockNotes {
  readonly #oneAtATime = pLimit(1)

  constructor(private readonly store: () => Store) {}

  read(): Promise<AliveTimes> {
    return this.update((times) => times)
  }

  /** Writes only if `change` changes something. */
  update(change: (times: AliveTimes) => AliveTimes): Promise<AliveTimes> {
    return this.#oneAtATime(async () => {
      const latest = await this.#latest()
      const next: Note = { serial: latest.serial + 1, aliveAt: change(latest.aliveAt) }
      if (!isDeepStrictEqual(next.aliveAt, latest.aliveAt)) await writeRecord(this.store(), keyOf(next.serial), next)
      return next.aliveAt
    })
  }

  async #latest(): Promise<Note> {
    const notes = await Promise.all([0, 1].map((serial) => readRecord(this.store(), keyOf(serial), NoteSchema)))
    const [newest] = notes.filter((note) => note !== undefined).sort((a, b) => b.serial - a.serial)
    return newest ?? { serial: 0, aliveAt: {} }
  }
}
