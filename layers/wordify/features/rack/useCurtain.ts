import { computed, shallowRef, watch, type Ref } from 'vue'
import type { GameStore } from '../../stores/game'

/** Keeps a rack from the others who share the device, until its player asks for it. */
export interface Curtain {
  isDrawn: Readonly<Ref<boolean>>
  open(): void
}

export function useCurtain(game: GameStore, isShared: () => boolean): Curtain {
  const isAskedFor = shallowRef(false)
  watch([() => game.current.mySeat, () => game.current.ended], () => (isAskedFor.value = false), { flush: 'sync' })

  return {
    isDrawn: computed(() => isShared() && game.isSeated && !game.current.ended && !isAskedFor.value),
    open: () => void (isAskedFor.value = true),
  }
}
