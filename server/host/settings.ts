import * as v from 'valibot'
import { LANGUAGES, type Language } from '../../core/languages/languages'
import { DEFAULT_ROOM_LIMITS, type RoomLimits } from '../../engine/room/limits'

export interface ServerSettings {
  dataDir: string
  /** The file of a club's own words, where there is one. */
  clubLists: Partial<Record<Language, string>>
  computerPauseMs: number
  idleMs: number
  limits: RoomLimits & { gamesPerMinute: number }
}

/** A frame past this closes its connection unread. A smaller one that is over the limit gets an error. */
export const MAX_READABLE_FRAME_BYTES = 4 * 1024 * 1024

const MAX_TIMER_MS = 2 ** 31 - 1

/** Reads the environment, and throws an error that names any variable with a bad value. */
export function readSettings(env: Record<string, string | undefined>): ServerSettings {
  function whole(name: string, byDefault: number, least: number, most = MAX_TIMER_MS): number {
    const text = env[name]?.trim()
    const value = text ? Number(text) : byDefault
    if (v.is(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), value)) return value
    throw new Error(`${name} must be a whole number from ${least} to ${most}, not "${text}"`)
  }

  return {
    dataDir: env.WORDIFY_DATA_DIR || '.data/games',
    clubLists: Object.fromEntries(LANGUAGES.map((code) => [code, env[`WORDIFY_WORDS_${code.toUpperCase()}`]?.trim()])),
    computerPauseMs: whole('WORDIFY_COMPUTER_PAUSE_MS', 600, 0),
    idleMs: whole('WORDIFY_IDLE_MS', 60_000, 1),
    limits: {
      frameBytes: whole('WORDIFY_MAX_FRAME_BYTES', DEFAULT_ROOM_LIMITS.frameBytes, 1024, MAX_READABLE_FRAME_BYTES),
      framesPerSecond: whole('WORDIFY_FRAMES_PER_SECOND', DEFAULT_ROOM_LIMITS.framesPerSecond, 1),
      chatEntries: whole('WORDIFY_MAX_CHAT_ENTRIES', DEFAULT_ROOM_LIMITS.chatEntries, 1),
      gamesPerMinute: whole('WORDIFY_GAMES_PER_MINUTE', 600, 1),
    },
  }
}
