/** Runs `use` on localStorage. Storage that is full, refused or corrupt gives `undefined` and changes nothing else. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}

/** Stores a text, or for `null` removes it. `undefined` if storage would not have it. */
export function writeItem(key: string, text: string | null): true | undefined {
  return withStorage((storage) => {
    if (text === null) storage.removeItem(key)
    else storage.setItem(key, text)
    return true as const
  })
}
