import { computed, shallowRef, watch, type Ref } from 'vue'
import type { Board } from '../../../../../core/game/board'
import type { Placement } from '../../../../../core/game/types'
import { isFault, orFault, type Fault } from './faults'
import { textOfLaid } from './notation'
import { faultOfNewEntry } from './scoring'
import { isChallenge, type SheetEntry, type Sheet } from './sheet'

const EMPTY_ENTRY: SheetEntry = { type: 'boardMove', rack: '', text: '' }

export interface TurnEntry {
  draft: Ref<SheetEntry>
  fault: Ref<Fault | undefined>
  /** The entry that is being corrected, or that the draft will go before. */
  chosen: Readonly<Ref<number | null>>
  isCorrecting: Readonly<Ref<boolean>>
  /** Where the draft will stand among the entries. */
  index: Readonly<Ref<number>>
  choose(index: number | null): void
  /** Writes the tiles laid on the board into the draft. */
  lay(board: Board, placements: readonly Placement[]): void
  insertBefore(): void
  remove(): void
  /** Puts the draft on the sheet if it fits. Later entries stay, whether or not they still do. */
  enter(): boolean
}

/** The turn that is being typed: the next one, a correction or one that was missed. */
export function useTurnEntry(sheet: () => Sheet, save: (entries: SheetEntry[]) => void): TurnEntry {
  const draft = shallowRef(EMPTY_ENTRY)
  const fault = shallowRef<Fault>()
  const chosen = shallowRef<number | null>(null)
  const isCorrecting = shallowRef(false)
  const index = computed(() => chosen.value ?? sheet().entries.length)

  /** The draft's text, where it came from the board. */
  let laidPlay: { text: string; fault?: Fault } | undefined

  function choose(at: number | null): void {
    laidPlay = undefined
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

  function lay(board: Board, placements: readonly Placement[]): void {
    fault.value = undefined
    if (!placements.length) {
      if (laidPlay?.text === draft.value.text) draft.value = { ...draft.value, text: '' }
      laidPlay = undefined
      return
    }
    const text = orFault(() => textOfLaid(board, placements))
    laidPlay = isFault(text) ? { text: '', fault: text } : { text }
    draft.value = { ...draft.value, type: 'boardMove', text: laidPlay.text }
  }

  function splice(...added: SheetEntry[]): void {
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
    lay,
    insertBefore() {
      isCorrecting.value = false
      draft.value = EMPTY_ENTRY
      fault.value = undefined
    },
    remove: () => splice(),
    enter() {
      const entry = isChallenge(draft.value) ? { ...draft.value, rack: '' } : draft.value
      const entries = [...sheet().entries.slice(0, index.value), entry]
      const misplacement = entry.type === 'boardMove' && !entry.text ? laidPlay?.fault : undefined
      fault.value = misplacement ?? faultOfNewEntry({ ...sheet(), entries })
      if (fault.value) return false
      splice(entry)
      return true
    },
  }
}
