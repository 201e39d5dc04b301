import * as v from 'valibot'
import { computed, watch, type Ref } from 'vue'
import type { Seat } from '../../../../core/game/game'
import { MAX_PLAYERS } from '../../../../core/game/limits'
import { NOTES_PREFIX } from '../../browser/storage/pruning'
import { useStoredRecord, type StoredRecord } from '../../browser/useStoredRecord'

const NOTES_VERSION = 1

const notesSchema = v.object({
  version: v.literal(NOTES_VERSION),
  text: v.string(),
  /** Which of a local table's games they are about. */
  dealtAt: v.optional(v.number()),
})

type Notes = v.InferOutput<typeof notesSchema>

interface NotesOwner {
  /** With none, the notes last as long as the page. */
  gameId(): string | null
  /** `null` where the device has one player. */
  seat(): Seat | null
  dealtAt(): number | undefined
  /** Changes when another game begins under the same id. */
  round(): number
}

/** One player's notes on one game. */
export function useNotes({ gameId, seat, dealtAt, round }: NotesOwner): Ref<string> {
  const storedUnder = (suffix: string): StoredRecord<Notes> =>
    useStoredRecord(() => gameId() && NOTES_PREFIX + gameId() + suffix, notesSchema)
  const unshared = storedUnder('')
  const bySeat = Array.from({ length: MAX_PLAYERS }, (_, index) => storedUnder(`_${index}`))
  const own = computed(() => (seat() === null ? unshared : bySeat[seat()!]!))

  watch(round, () => {
    // Another tab may have begun the new game's notes already.
    const keepIfNew = (notes?: Notes): Notes | undefined =>
      dealtAt() && notes?.dealtAt === dealtAt() ? notes : undefined
    for (const stored of [unshared, ...bySeat]) stored.update(keepIfNew)
  })

  return computed({
    get() {
      const notes = own.value.record.value
      // The game may have been replaced while no view was open.
      const isOutdated = notes?.dealtAt && dealtAt() && notes.dealtAt !== dealtAt()
      return notes && !isOutdated ? notes.text : ''
    },
    set: (text) => own.value.update(() => (text ? { version: NOTES_VERSION, text, dealtAt: dealtAt() } : undefined)),
  })
}
