import { computed, shallowRef, watch, type Ref } from 'vue'
import { useStoredRecord } from '../../../browser/useStoredRecord'
import { useSteps } from '../useSteps'
import { SHEET_KEY, sheetSchema, type Sheet } from './sheet'

export interface SheetSteps {
  sheet: Readonly<Ref<Sheet | undefined>>
  canUndo: Readonly<Ref<boolean>>
  canRedo: Readonly<Ref<boolean>>
  /** A change that gives `undefined` erases the sheet. Changes in a row with the same `gesture` are undone as one. */
  update(change: (sheet: Sheet | undefined) => Sheet | undefined, gesture?: unknown): void
  go(steps: number): void
}

/** The stored sheet, with undo and redo. */
export function useSheetSteps(): SheetSteps {
  const { record: sheet, update } = useStoredRecord(() => SHEET_KEY, sheetSchema)
  const steps = shallowRef(useSteps(sheet.value))

  // The steps start again from a sheet that was loaded, so that an undo never erases another tab's work.
  watch(sheet, (now) => now !== steps.value.current.value && (steps.value = useSteps(now)))

  return {
    sheet,
    canUndo: computed(() => steps.value.canUndo.value),
    canRedo: computed(() => steps.value.canRedo.value),
    update(change, gesture) {
      update(change)
      steps.value.take(sheet.value, gesture)
    },
    go(count) {
      steps.value.go(count)
      update(() => steps.value.current.value)
    },
  }
}
