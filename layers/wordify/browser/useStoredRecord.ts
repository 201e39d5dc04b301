import { useEventListener } from '@vueuse/core'
import { parse } from 'valibot'
import { onMounted, shallowRef, watch, type Ref } from 'vue'
import type { Schema } from '../../../core/game/schema'
import { withStorage, writeItem } from './storage/withStorage'

export interface StoredRecord<Value> {
  /** `undefined` until mounted, as the server cannot know it. */
  record: Readonly<Ref<Value | undefined>>
  /** A change that gives `undefined` removes the record. */
  update(change: (record: Value | undefined) => Value | undefined): void
}

/** A record in localStorage that follows other tabs. With no key, or no storage, it lasts as long as the page. */
export function useStoredRecord<Value>(key: () => string | null, schema: Schema<Value>): StoredRecord<Value> {
  const record = shallowRef<Value>()
  const read = (): Value | undefined =>
    withStorage((storage) => {
      const text = storage.getItem(key()!)
      return text === null ? undefined : parse(schema, JSON.parse(text))
    })
  const load = (): void => void (record.value = key() ? read() : undefined)
  let isKept = true

  onMounted(load)
  watch(key, load)
  useEventListener('storage', (event) => event.key === key() && load())

  return {
    record,
    update(change) {
      const name = key()
      // Another game on this page may have written it, and that raises no event.
      const next = (record.value = change((name && isKept && read()) || record.value))
      if (name) isKept = !!writeItem(name, next ? JSON.stringify(next) : null)
    },
  }
}
