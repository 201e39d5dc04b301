import { defineStore, type Pinia } from 'pinia'
import { computed, shallowRef } from 'vue'
import { withPlacements } from '../../../core/game/board'
import { canChallenge, isMyTurn, type ClientGame, type Player } from '../../../core/game/game'
import { hasChallenges } from '../../../core/game/rules'
import { hasResigned } from '../../../core/game/turnOrder'
import { withOwnRacks, type OwnRacks } from './ownRacks'
import type { Placement, Tile } from '../../../core/game/types'
import { readOnly } from './readOnly'

/** The server's truth. Only the session calls its actions. */
export function createGameStore(pinia: Pinia, initial: ClientGame) {
  return defineStore('game', () => {
    const current = shallowRef(initial)
    /** The player's own tiles, once the server has accepted them and until it broadcasts the move. */
    const accepted = shallowRef<readonly Placement[]>([])
    /** A move of the player's is on its way to the server, or its outcome is on the way back. */
    const isMoving = shallowRef(false)
    const ownRacks = shallowRef<OwnRacks>({})
    /** The host has connected elsewhere, so this is not the game that `gameId` names. */
    const isOther = shallowRef(false)

    return {
      ...readOnly({ current, accepted, isMoving, ownRacks, isOther }),
      board: computed(() =>
        accepted.value.length ? withPlacements(current.value.board, accepted.value) : current.value.board,
      ),
      isMyTurn: computed(() => isMyTurn(current.value)),
      canChallenge: computed(() => canChallenge(current.value)),
      /** Nothing may tell the player whether a word is good. */
      hidesVerdicts: computed(
        () => (hasChallenges(current.value.rules) || current.value.canChallenge === true) && !current.value.ended,
      ),
      isSeated: computed(() => current.value.mySeat !== null),
      /** The player has a seat in a game that is still on, and has not resigned. */
      isPlaying: computed(() => {
        const { mySeat, ended, moves } = current.value
        return mySeat !== null && !ended && !hasResigned(moves, mySeat)
      }),
      /** The board is empty, but not for want of a turn. The real server then scores every draft as 0. */
      isOpeningPassed: computed(() => current.value.moves.length > 0 && !current.value.board.some(Boolean)),

      replace(game: ClientGame): void {
        current.value = withOwnRacks(game, ownRacks.value)
        accepted.value = []
      },
      accept: (placements: readonly Placement[]): void => void (accepted.value = placements),
      setRack: (rack: readonly Tile[]): void => void (current.value = { ...current.value, rack }),
      setMoving: (moving: boolean): void => void (isMoving.value = moving),
      setPlayers: (players: readonly Player[]): void => void (current.value = { ...current.value, players }),
      setOther: (other: boolean): void => void (isOther.value = other),
      setOwnRacks(racks: OwnRacks): void {
        ownRacks.value = racks
        current.value = withOwnRacks(current.value, racks)
      },
    }
  })(pinia)
}

export type GameStore = Readonly<ReturnType<typeof createGameStore>>
