import { computed, ref, watch, type Ref } from 'vue'
import { isNextGame, type ClientGame, type Seat } from '../../../core/game/game'
import type { GameStore } from '../stores/game'
import type { TableSettings } from './options'

/** What changes where several people play on one device. */
export interface SharedDevice {
  isShared: Readonly<Ref<boolean>>
  /** Counts the games that a local table plays, one after another, under one id. */
  round: Readonly<Ref<number>>
  /** Changes whenever the screen passes to another seat or game, or at the end to everyone. */
  handOvers: Readonly<Ref<number>>
  /** A rack is kept from the others until its player asks for it. */
  isRackHidden: Readonly<Ref<boolean>>
  showRack(): void
  /** Whether the person in a seat plays on this device. */
  isHere(seat: Seat): boolean
  /** On a shared device no player is "you", so sentences and labels are made from the game without its `mySeat`. */
  withoutSeatIfShared(game: ClientGame): ClientGame
}

export function useSharedDevice(game: GameStore, settings: Readonly<Ref<TableSettings>>): SharedDevice {
  const isShared = computed(() => {
    const { isLocal, computers } = settings.value
    return isLocal && game.current.players.length - computers.filter(Boolean).length > 1
  })
  const round = ref(0)
  const handOvers = ref(0)
  const isRackAskedFor = ref(false)

  function follow(next: ClientGame, before: ClientGame): void {
    if (!settings.value.isLocal) return
    const isNewGame = isNextGame(before, next) || (before.ended && !next.ended)
    const changesHands = isShared.value && (next.mySeat !== before.mySeat || next.ended !== before.ended)
    if (!isNewGame && !changesHands) return
    if (isNewGame) round.value++
    isRackAskedFor.value = false
    handOvers.value++
  }
  watch(() => game.current, follow, { flush: 'sync' })

  return {
    isShared,
    round,
    handOvers,
    isRackHidden: computed(() => isShared.value && game.isSeated && !game.current.ended && !isRackAskedFor.value),
    showRack: () => void (isRackAskedFor.value = true),
    isHere: (seat) => (isShared.value ? !settings.value.computers[seat] : seat === game.current.mySeat),
    withoutSeatIfShared: (shown) => (isShared.value ? { ...shown, mySeat: null } : shown),
  }
}
