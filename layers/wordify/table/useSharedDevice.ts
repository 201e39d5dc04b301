import { computed, ref, watch, type Ref } from 'vue'
import type { Game } from '../../../core/game/game'
import type { GameStore } from '../stores/game'
import type { TableSettings } from './options'

/** What changes where several people play on one device. */
export interface SharedDevice {
  isShared: Readonly<Ref<boolean>>
  /** A rack is kept from the others until its player asks for it. */
  isRackHidden: Readonly<Ref<boolean>>
  showRack(): void
  /** A game as sentences and labels should speak of it: on a shared device, no player is "you". */
  forWording(game: Game): Game
}

export function useSharedDevice(game: GameStore, settings: Readonly<Ref<TableSettings>>): SharedDevice {
  const isShared = computed(() => {
    const { isLocal, computers } = settings.value
    return isLocal && game.current.players.length - computers.filter(Boolean).length > 1
  })
  const isRackAskedFor = ref(false)
  watch([() => game.current.mySeat, () => game.current.ended], () => (isRackAskedFor.value = false), { flush: 'sync' })

  return {
    isShared,
    isRackHidden: computed(() => isShared.value && game.isSeated && !game.current.ended && !isRackAskedFor.value),
    showRack: () => void (isRackAskedFor.value = true),
    forWording: (shown) => (isShared.value ? { ...shown, mySeat: null } : shown),
  }
}
