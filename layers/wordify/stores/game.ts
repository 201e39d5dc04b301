import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef } from 'vue'
import { withPlacements } from '../core/board'
import { isMyTurn, withPresence, type Game, type Seat } from '../core/game'
import type { Placement, Tile } from '../core/types'
import { readOnly } from './readOnly'

/** The server's truth. Only the session calls its actions. */
export function createGameStore(pinia: Pinia, initial: Game) {
  return defineStore('game', () => {
    const current = shallowRef(initial)
    /** The player's own tiles, once the server has accepted them and until it broadcasts the move. */
    const accepted = shallowRef<readonly Placement[]>([])
    /** A move of the player's is on its way to the server, or its outcome is on the way back. */
    const isMoving = shallowRef(false)

    return {
      ...readOnly({ current, accepted, isMoving }),
      board: computed(() =>
        accepted.value.length ? withPlacements(current.value.board, accepted.value) : current.value.board,
      ),
      isMyTurn: computed(() => isMyTurn(current.value)),
      isSeated: computed(() => current.value.mySeat !== null),

      replace(game: Game): void {
        current.value = game
        accepted.value = []
      },
      accept: (placements: readonly Placement[]): void => void (accepted.value = placements),
      setRack: (rack: readonly Tile[]): void => void (current.value = { ...current.value, rack }),
      setMoving: (moving: boolean): void => void (isMoving.value = moving),
      setPresence(seat: Seat, connected: boolean, when: number): void {
        current.value = withPresence(current.value, seat, connected, when)
      },
    }
  })(pinia)
}

export type GameStore = Readonly<ReturnType<typeof createGameStore>>
