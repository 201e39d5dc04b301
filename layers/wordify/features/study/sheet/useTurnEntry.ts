import { computed, shallowRef, watch, type Ref } from 'vue'
import type { Fault } from './faults'
import { scoreSheet } from './scoring'
import { isChallenge, type Entry, type Sheet } from './sheet'

const EMPTY_ENTRY: Entry = { type: 'boardMove', rack: '', text: '' }

export interface TurnEntry {
  draft: Ref<Entry>
  fault: Ref<Fault | undefined>
  /** The entry that is being corrected, or that the draft will go before. */
  chosen: Readonly<Ref<number | null>>
  isCorrecting: Readonly<Ref<boolean>>
  /** Where the draft will stand among the entries. */
  index: Readonly<Ref<number>>
  choose(index: number | null): void
  insertBefore(): void
  remove(): void
  /** Puts the draft on the sheet if it fits. Later entries stay, whether or not they still do. */
  enter(): boolean
}

/** The turn that is being typed: the next one, a correction or one that was missed. */
export function useTurnEntry(sheet: () => Sheet, save: (entries: Entry[]) => void): TurnEntry {
  const draft = shallowRef(EMPTY_ENTRY)
  const fault = shallowRef<Fault>()
  const chosen = shallowRef<number | null>(null)
  const isCorrecting = shallowRef(false)
  const index = computed(() => chosen.value ?? sheet().entries.length)

  function choose(at: number | null): void {
    chosen.value = at
    isCorrecting.value = at !== null
    draft.value = at === null ? EMPTY_ENTRY : sheet().entries[at]!
    fault.value = undefined
  }

  // Another tab has changed the sheet, so the chosen place may now be another turn's.
  watch(
    () => JSON.stringify(sheet().entries),
    () => chosen.value !== null && choose(null),
  )

  function splice(...added: Entry[]): void {
    save(sheet().entries.toSpliced(index.value, Number(isCorrecting.value), ...added))
    choose(null)
  }

  return {
    draft,
    fault,
    chosen,
    isCorrecting,
    index,
    choose,
    insertBefore() {
      isCorrecting.value = false
      draft.value = EMPTY_ENTRY
      fault.value = undefined
    },
    remove: () => splice(),
    enter() {
      const entry = isChallenge(draft.value) ? { ...draft.value, rack: '' } : draft.value
      const entries = [...sheet().entries.slice(0, index.value), entry]
      fault.value = scoreSheet({ ...sheet(), entries }).lines.at(-1)!.fault
      if (fault.value) return false
      splice(entry)
      return true
    },
  }
}
