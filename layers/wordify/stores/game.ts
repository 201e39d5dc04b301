import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef } from 'vue'
import { withPlacements } from '../core/board'
import { isMyTurn, type Game } from '../core/game'
import type { Placement } from '../core/types'

/** The server's truth. Only the session writes it. */
export function createGameStore(pinia: Pinia, initial: Game) {
  return defineStore('game', () => {
    const current = shallowRef(initial)
    /** The player's own tiles, once the server has accepted them and until it broadcasts the move. */
    const accepted = shallowRef<readonly Placement[]>([])
    /** A move of the player's is on its way to the server, or its outcome is on the way back. */
    const isMoving = shallowRef(false)

    return {
      current,
      accepted,
      isMoving,
      board: computed(() =>
        accepted.value.length ? withPlacements(current.value.board, accepted.value) : current.value.board,
      ),
      isMyTurn: computed(() => isMyTurn(current.value)),
      isSeated: computed(() => current.value.mySeat !== null),
    }
  })(pinia)
}

export type GameStore = ReturnType<typeof createGameStore>
