import type { Level, SeatKind } from '../../engine/choices'
import { ENGLISH_TILES } from '../../core/languages/tileSets'
import { MAX_NAME_LENGTH } from '../../engine/room/names'
import type { GameOverview } from '../../engine/room/overview'
import { createEngine, type Engine } from './engine'
import { createWordSource } from './files'
import { seatingOf, type Seating } from './options'
import { eventsOf } from './storage/savedGame'
import { readAllRecords } from './storage/savedGameStore'

export interface SavedGameSummary extends GameOverview {
  /** Given to `openLocalTable`, these open the game as it stands, even if it has ended. */
  options: Omit<Seating, 'seats'> & { gameId: string; seats: SeatKind[]; level: Level | null; names: string[] }
  /** By seat, the computer's level, or `null` for a person. */
  computers: (Level | null)[]
  /** Of its last event, in milliseconds since the Unix epoch. */
  playedAt: number
}

async function summarise(engine: Engine, gameId: string, record: unknown): Promise<SavedGameSummary> {
  const events = eventsOf(record)
  const overview = await engine.call('overviewOf', events)
  const { seats, ...tilesAndRules } = seatingOf(events)
  const computers = seats.map((occupant) => (occupant.kind === 'bot' ? occupant.level : null))
  // A repeated name's number may take it past the limit. Opening the game puts the number back.
  const names = seats.map(({ name }) => [...name].slice(0, MAX_NAME_LENGTH).join(''))
  return {
    ...overview,
    options: {
      gameId,
      ...tilesAndRules,
      seats: seats.map(({ kind }) => kind),
      level: computers.find(Boolean) ?? null,
      names,
    },
    computers,
    playedAt: events.at(-1)!.at,
  }
}

/** The games that this browser holds, the last played first. One that cannot be read is left out, and left alone. */
export async function listSavedGames(): Promise<SavedGameSummary[]> {
  const records = await readAllRecords()
  // Replaying a game needs no words, so these are never fetched.
  const engine = createEngine(createWordSource(() => ({ language: 'en', tileSet: ENGLISH_TILES, words: null })))
  const results = await Promise.allSettled(records.map(([gameId, record]) => summarise(engine, gameId, record)))
  engine.stop('the games were listed.')
  return results
    .flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
    .sort((a, b) => b.playedAt - a.playedAt)
}
