import type { Storage } from 'unstorage'
import type { Store } from './store'

/** A store on any unstorage driver. These have no lock and no atomic add, so it looks before it writes. */
export function openDriverStore(storage: Storage): Store {
  async function read(key: string): Promise<string | null> {
    const item = await storage.getItem(key)
    // Some drivers return their errors as values.
    if (item instanceof Error) throw item
    // unstorage parses what it can, and gives the raw text of an item that is not whole JSON.
    return item === null || typeof item === 'string' ? item : JSON.stringify(item)
  }

  return {
    read,
    async add(key, text) {
      if ((await read(key)) !== null) return false
      await storage.setItem(key, text)
      return true
    },
    remove: (key) => storage.removeItem(key),
    close: async () => {},
  }
}
