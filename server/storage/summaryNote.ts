import * as v from 'valibot'
import type { PlacedTile } from '../../core/game/types'
import { LEVELS, type GameSummary } from '../../shared/games'
import { readRecord, writeRecord } from './records'
import { StoreUnavailable, type Store } from './store'

/** The part of a summary that follows from the game's own log. */
export type OwnSummary = Omit<GameSummary, 'rematch'>

/** Spares a list of games the replay of a log. It holds for as long as the log has `eventCount` events. */
export interface SummaryNote {
  eventCount: number
  summary: OwnSummary
}

const Seats = v.array(v.number())

const NoteSchema: v.GenericSchema<unknown, SummaryNote> = v.object({
  eventCount: v.number(),
  summary: v.object({
    players: v.array(v.object({ name: v.string(), score: v.number() })),
    playerToMove: v.nullable(v.number()),
    winners: Seats,
    placedTiles: v.custom<PlacedTile[]>(Array.isArray),
    lastPlay: v.nullable(v.object({ seat: v.number(), word: v.string(), score: v.number(), at: v.number() })),
    endedAt: v.nullable(v.number()),
    computers: v.array(v.nullable(v.picklist(LEVELS))),
    freeSeats: Seats,
    freeableSeats: Seats,
    timesFreed: v.number(),
    allowsRematch: v.boolean(),
    offer: v.nullable(v.object({ unansweredBy: Seats, declinedBy: Seats, isCalledOff: v.boolean() })),
  }),
})

const keyOf = (gameId: string): string => `${gameId}/summary.json`

/** One that cannot be read counts as absent, since the log can make it again. */
export function readSummaryNote(store: Store, gameId: string): Promise<SummaryNote | undefined> {
  return readRecord(store, keyOf(gameId), NoteSchema).catch((error: unknown) => {
    if (error instanceof StoreUnavailable) throw error
    return undefined
  })
}

export function writeSummaryNote(store: Store, gameId: string, note: SummaryNote): Promise<void> {
  return writeRecord(store, keyOf(gameId), note)
}
