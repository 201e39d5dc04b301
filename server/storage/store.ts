/** Where logs are kept. A key is a path with `/`, and an item is written once. */
export interface Store {
  /** `null` only if there is no such item. Any other failure rejects. */
  read(key: string): Promise<string | null>
  /** Resolves once the item is safely stored, or to false, having changed nothing, if the key is taken. */
  add(key: string, text: string): Promise<boolean>
  remove(key: string): Promise<void>
  /** Lets another server have the store. */
  close(): Promise<void>
}

/** The store cannot be used at all for now. The message says why, and is fit to show to a player. */
export class StoreUnavailable extends Error {}

export class StoreInUse extends StoreUnavailable {}
