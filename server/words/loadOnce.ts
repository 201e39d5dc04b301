/** Loads each key on first use and keeps the result. A load that fails is tried again on the next use. */
export function loadOnce<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loads = new Map<Key, Promise<Value>>()
  return (key) => {
    let loading = loads.get(key)
    if (!loading) {
      loading = load(key)
      loads.set(key, loading)
      loading.catch(() => loads.delete(key))
    }
    return loading
  }
}
