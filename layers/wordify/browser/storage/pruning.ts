import { STORED_DRAFT_LIFE } from '../../session/storedDraft'
import { withStorage } from './withStorage'

export const DRAFT_PREFIX = 'wordify_draft_'
export const RACKS_PREFIX = 'wordify_racks_'
export const NOTES_PREFIX = 'wordify_notes_'
export const READ_MARK_PREFIXES = { players: 'wordify_lastSeenChat_', observers: 'wordify_lastSeenObserverChat_' }

/** When each game was last opened. A read mark is a bare number, and has no room for its age. */
const OPENED_KEY = 'wordify_opened'
const OPENED_VERSION = 1
const GAME_LIFE = 180 * 24 * 60 * 60 * 1000

/** Notes that this game is open, and clears what is kept for games long left. */
export function pruneStorage(storage: Storage, gameId: string): void {
  const now = Date.now()
  const fieldOf = (key: string, field: string): unknown => withStorage(() => JSON.parse(storage.getItem(key)!)[field])
  const known = new Map(Object.entries(fieldOf(OPENED_KEY, 'games') ?? {})).set(gameId, now)
  const games = new Map([[gameId, now]])

  for (const key of Object.keys(storage)) {
    if (key.startsWith(DRAFT_PREFIX) && !(now - Number(fieldOf(key, 'savedAt')) <= STORED_DRAFT_LIFE)) {
      storage.removeItem(key)
    }
    const prefix = [RACKS_PREFIX, NOTES_PREFIX, ...Object.values(READ_MARK_PREFIXES)].find((start) =>
      key.startsWith(start),
    )
    if (!prefix) continue
    const id = key.slice(prefix.length)
    // On a shared device, the key of the notes ends in their seat. A game's own id may look the same.
    const ids = prefix === NOTES_PREFIX ? [id, id.replace(/_\d$/, '')] : [id]
    // A game with no date starts its time now.
    const opened = Math.max(...ids.map((name) => Number(known.get(name)) || 0)) || now
    if (now - opened > GAME_LIFE) storage.removeItem(key)
    else games.set(id, opened)
  }
  storage.setItem(OPENED_KEY, JSON.stringify({ version: OPENED_VERSION, games: Object.fromEntries(games) }))
}
