import * as v from 'valibot'
import { computed, watch, type Ref } from 'vue'
import { useStoredRecord } from '../../browser/useStoredRecord'

const NOTES_VERSION = 1

const notesSchema = v.object({ version: v.literal(NOTES_VERSION), text: v.string() })

/** The player's notes on a game. They go when `round` changes: another game has begun under the same name. */
export function useNotes(storageName: () => string | null, round: () => number): Ref<string> {
  const stored = useStoredRecord(() => storageName() && `wordify_notes_${storageName()}`, notesSchema)
  const notes = computed({
    get: () => stored.record.value?.text ?? '',
    set: (text) => stored.update(() => (text ? { version: NOTES_VERSION, text } : undefined)),
  })
  watch(round, () => (notes.value = ''))
  return notes
}
