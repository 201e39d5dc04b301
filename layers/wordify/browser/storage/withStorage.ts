/** Runs `use` on localStorage. Storage that is full, refused or corrupt gives `undefined` and changes nothing else. */
export function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage)
  } catch {
    return undefined
  }
}
