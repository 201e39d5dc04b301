import * as v from 'valibot'
import { LANGUAGES, type Language } from '../../core/languages/languages'
import { DEFAULT_ROOM_LIMITS, type RoomLimits } from '../../engine/room/limits'
import { KNOWN_PUSH_HOSTS } from '../alerts/pushServices'

export interface ServerSettings {
  dataDir: string
  /** The file of a club's own words, where there is one. */
  clubLists: Partial<Record<Language, string>>
  computerPauseMs: number
  idleMs: number
  /** The only hosts that alerts are sent to. */
  pushHosts: string[]
  /** Where a push service can reach whoever runs this server. By default, that is the site itself. */
  pushContact?: string
  limits: RoomLimits & { gamesPerMinute: number }
}

/** A frame past this closes its connection unread. A smaller one that is over the limit gets an error. */
export const MAX_READABLE_FRAME_BYTES = 4 * 1024 * 1024

const MAX_TIMER_MS = 2 ** 31 - 1

const HOST_PATTERN = /^(\*\.)?[a-z\d-]+(\.[a-z\d-]+)*(:\d{1,5})?$/

/** A host may be written as its `https` origin. */
function pushHostsIn(text = ''): string[] {
  return (text.match(/[^\s,]+/g) ?? []).map((written) => {
    const host = written.toLowerCase().replace(/^https:\/\/|(:443)?\/?$/g, '')
    if (HOST_PATTERN.test(host)) return host
    throw new Error(`WORDIFY_PUSH_HOSTS must list hosts such as push.example.org, not "${written}"`)
  })
}

function pushContactIn(text = ''): string | undefined {
  const contact = text.trim()
  if (!contact) return
  if (/^(mailto|https):/i.test(contact) && URL.canParse(contact)) return contact
  throw new Error(`WORDIFY_PUSH_CONTACT must be a mailto: or https: address, not "${contact}"`)
}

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
    pushHosts: [...KNOWN_PUSH_HOSTS, ...pushHostsIn(env.WORDIFY_PUSH_HOSTS)],
    pushContact: pushContactIn(env.WORDIFY_PUSH_CONTACT),
    limits: {
      frameBytes: whole('WORDIFY_MAX_FRAME_BYTES', DEFAULT_ROOM_LIMITS.frameBytes, 1024, MAX_READABLE_FRAME_BYTES),
      framesPerSecond: whole('WORDIFY_FRAMES_PER_SECOND', DEFAULT_ROOM_LIMITS.framesPerSecond, 1),
      chatEntries: whole('WORDIFY_MAX_CHAT_ENTRIES', DEFAULT_ROOM_LIMITS.chatEntries, 1),
      gamesPerMinute: whole('WORDIFY_GAMES_PER_MINUTE', 600, 1),
    },
  }
}
