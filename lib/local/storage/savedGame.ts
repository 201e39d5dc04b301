import * as v from 'valibot'
import { GameEventSchema, type GameEvent } from '../../../engine/room/events'
import { checked } from '../../../core/game/schema'

const VERSION = 1

const SavedGameSchema = v.object({ version: v.literal(VERSION), events: v.array(GameEventSchema) })

/** A game as IndexedDB holds it: its whole log, so that one transaction can check it and replace it. */
export type SavedGame = v.InferOutput<typeof SavedGameSchema>

export function savedGameOf(events: readonly GameEvent[]): SavedGame {
  return { version: VERSION, events: [...events] }
}

/** Throws for a record that is damaged, or from a later release. */
export function eventsOf(record: unknown): GameEvent[] {
  return checked('the saved game', SavedGameSchema, record).events
}
