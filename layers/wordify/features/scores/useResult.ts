import { computed, shallowRef, watch, type Ref } from 'vue'
import type { GameStore } from '../../stores/game'

/** Whether a finished game's result card lies over the board. It makes way for a replay. */
export interface Result {
  isShown: Readonly<Ref<boolean>>
  isDismissed: Readonly<Ref<boolean>>
  show(): void
  dismiss(): void
}

export function useResult(game: GameStore, isReplaying: Readonly<Ref<boolean>>): Result {
  const isWanted = shallowRef(true)
  const isOffered = computed(() => game.current.ended && !isReplaying.value)
  const show = (): void => void (isWanted.value = true)
  watch(() => game.current.ended, show)

  return {
    isShown: computed(() => isOffered.value && isWanted.value),
    isDismissed: computed(() => isOffered.value && !isWanted.value),
    show,
    dismiss: () => void (isWanted.value = false),
  }
}
