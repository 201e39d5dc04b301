import { computed, shallowRef, type Ref } from 'vue'

export interface Steps<State> {
  current: Readonly<Ref<State>>
  canUndo: Readonly<Ref<boolean>>
  canRedo: Readonly<Ref<boolean>>
  /** Changes in a row with the same `gesture`, such as the keys typed in one field, are undone as one. */
  take(next: State, gesture?: unknown): void
  go(steps: number): void
}

/** A state with all that it has been, for undo and redo. */
export function useSteps<State>(first: State): Steps<State> {
  const states = shallowRef([first])
  const at = shallowRef(0)
  let lastGesture: unknown

  return {
    current: computed(() => states.value[at.value]!),
    canUndo: computed(() => at.value > 0),
    canRedo: computed(() => at.value < states.value.length - 1),
    take(next, gesture) {
      if (!gesture || gesture !== lastGesture) at.value++
      lastGesture = gesture
      states.value = [...states.value.slice(0, at.value), next]
    },
    go(steps) {
      lastGesture = undefined
      if (states.value[at.value + steps]) at.value += steps
    },
  }
}
