import { createStore, del, entries, get, update } from 'idb-keyval'
import { forgetAttendance } from './attendance'
import type { SavedGame } from './savedGame'

/** One game's place in the browser's storage, which every tab of the site shares. */
export interface SavedGameStore {
  /** `undefined` while it is empty. */
  read(): Promise<unknown>
  /** Stores `next`, unless another tab has stored something since `last`. Says whether it did. */
  swap(last: unknown, next: SavedGame): Promise<boolean>
  /** Tells of other tabs' changes. Returns a way to stop. */
  watch(onChange: () => void): () => void
}

/** `idb-keyval` connects on first use and never closes, so the page's games share one connection. */
const store = createStore('wordify-local', 'games')

/** A browser may otherwise clear the site's storage when space is short. Plain http has no way to ask. */
function askToPersist(): void {
  navigator.storage?.persist().catch(() => {})
}

/** Each game's id, with whatever is stored under it. */
export async function readAllRecords(): Promise<[string, unknown][]> {
  return entries<string, unknown>(store)
}

/** A page that still has the game open saves it again with its next move. */
export async function deleteSavedGame(gameId: string): Promise<void> {
  forgetAttendance(gameId)
  return del(gameId, store)
}

export function isSameRecord(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b)
}

/** IndexedDB's transactions keep tabs in order, since Web Locks are not to be had on a plain http site. */
export function openSavedGameStore(gameId: string): SavedGameStore {
  let hasSaved = false
  let channel: BroadcastChannel | undefined
  return {
    read: async () => get(gameId, store),
    async swap(last, next) {
      let isSwapped = false
      await update(
        gameId,
        (held: unknown) => {
          isSwapped = held === undefined || isSameRecord(held, last)
          return isSwapped ? next : held
        },
        store,
      )
      if (!isSwapped) return false
      channel?.postMessage(null)
      if (!hasSaved) askToPersist()
      hasSaved = true
      return true
    },
    watch(onChange) {
      channel = new BroadcastChannel(`wordify-local/${gameId}`)
      channel.onmessage = onChange
      return () => {
        channel?.close()
        channel = undefined
      }
    },
  }
}
