import { computed, shallowRef, watch, type Ref } from 'vue'
import type { Board } from '../../../../../core/game/board'
import type { Placement } from '../../../../../core/game/types'
import { takesTurn } from '../../../../../core/game/turnOrder'
import { withNamedSet } from '../../../../../core/languages/tileSetSchema'
import { writeRack } from '../rackText'
import { isFault, orFault, type Fault } from './faults'
import { textOfLaid } from './notation'
import { faultOfNewEntry, knownRackOf } from './scoring'
import { isOutOfTurn, seatsOf, type SheetEntry, type Sheet } from './sheet'

/** It has no rack until one is typed. */
type Typed = Omit<SheetEntry, 'rack'> & { rack?: string }

const EMPTY_ENTRY: Typed = { type: 'boardMove', text: '' }

export interface TurnEntry {
  /** What is typed, with the rack filled in where it is known, and the seat of the player to move. */
  draft: Ref<SheetEntry>
  /** Nothing has been typed for this turn. */
  isEmpty: Readonly<Ref<boolean>>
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
  const typed = shallowRef(EMPTY_ENTRY)
  const fault = shallowRef<Fault>()
  const chosen = shallowRef<number | null>(null)
  const isCorrecting = shallowRef(false)
  const index = computed(() => chosen.value ?? sheet().entries.length)
  const before = computed((): Sheet => ({ ...sheet(), entries: sheet().entries.slice(0, index.value) }))
  const knownRack = computed(() => writeRack(knownRackOf(before.value) ?? [], withNamedSet(sheet().tileSet, 'tileSet')))
  const toMove = computed(() => seatsOf(before.value.entries, sheet().names.length).at(-1)!)
  const draft = computed({
    get: (): SheetEntry => ({
      ...typed.value,
      rack: typed.value.rack ?? knownRack.value,
      seat: typed.value.seat ?? toMove.value,
    }),
    set(entry) {
      const rack = entry.rack === knownRack.value ? undefined : entry.rack
      typed.value = { ...entry, rack, seat: isOutOfTurn(entry) ? entry.seat : undefined }
    },
  })
  const isEmpty = computed(() => typed.value.type === 'boardMove' && !typed.value.text && !typed.value.rack)

  /** The draft's text, where it came from the board. */
  let laidPlay: { text: string; fault?: Fault } | undefined

  function choose(at: number | null): void {
    laidPlay = undefined
    chosen.value = at
    isCorrecting.value = at !== null
    typed.value = at === null ? EMPTY_ENTRY : sheet().entries[at]!
    fault.value = undefined
  }

  // An undo or another tab has changed the sheet, so the chosen place may now be another turn's.
  watch(
    () => JSON.stringify(sheet().entries),
    () => {
      fault.value = undefined
      if (chosen.value !== null) choose(null)
    },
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
    isEmpty,
    fault,
    chosen,
    isCorrecting,
    index,
    choose,
    lay,
    insertBefore() {
      isCorrecting.value = false
      typed.value = EMPTY_ENTRY
      fault.value = undefined
    },
    remove: () => splice(),
    enter() {
      const { type, text, rack, seat } = draft.value
      const entry = { type, text, rack: takesTurn({ type }) ? rack : '', ...(isOutOfTurn(draft.value) && { seat }) }
      const entries = [...before.value.entries, entry]
      const misplacement = entry.type === 'boardMove' && !entry.text ? laidPlay?.fault : undefined
      fault.value = misplacement ?? faultOfNewEntry({ ...sheet(), entries })
      if (fault.value) return false
      splice(entry)
      return true
    },
  }
}
