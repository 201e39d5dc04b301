import { clamp } from '@vueuse/core'
import { computed, shallowRef, watch, type Ref } from 'vue'
import type { ClientGame } from '../../../../core/game/game'
import { gameAfter, hasPlacements } from '../../../../core/game/history'
import { withoutTiles } from '../../../../core/game/tiles'
import type { GameStore } from '../../stores/game'

export interface Replay {
  /** The move on show, or `null` in the live game. */
  index: Readonly<Ref<number | null>>
  isOn: Readonly<Ref<boolean>>
  isPossible: Readonly<Ref<boolean>>
  /** The game to draw: the live one, or as it stood after the chosen move. */
  shown: Readonly<Ref<ClientGame>>
  /** `shown` with each tile in one place: a replayed rack still holds what its move laid on the board. */
  counted: Readonly<Ref<ClientGame>>
  /** Moves that have arrived since the replay began. */
  newMoves: Readonly<Ref<number>>
  /** An index past either end shows that end. */
  show(index: number): void
  stop(): void
}

export function useReplay(game: GameStore): Replay {
  const chosen = shallowRef<{ index: number; movesAtStart: number } | null>(null)
  const moveCount = computed(() => game.current.moves.length)
  const isPossible = computed(() => hasPlacements(game.current))
  const index = computed(() =>
    chosen.value && isPossible.value ? Math.min(chosen.value.index, moveCount.value - 1) : null,
  )
  const shown = computed(() => (index.value === null ? game.current : gameAfter(game.current, index.value)))

  const stop = (): void => void (chosen.value = null)
  // The end of the game is not to be missed.
  watch(() => game.current.ended, stop)
  // Nor does a replay outlive its game.
  watch(() => game.current.dealtAt, stop)

  return {
    index,
    isPossible,
    isOn: computed(() => index.value !== null),
    shown,
    counted: computed(() => {
      const { moves, mySeat, rack } = shown.value
      const move = moves.at(-1)
      if (index.value === null || move?.seat !== mySeat || !move.play) return shown.value
      const laid = move.play.placements.map(({ tile }) => tile)
      return { ...shown.value, rack: withoutTiles(rack, laid) }
    }),
    newMoves: computed(() => moveCount.value - (chosen.value?.movesAtStart ?? moveCount.value)),
    show(wanted) {
      chosen.value = {
        index: clamp(wanted, 0, moveCount.value - 1),
        movesAtStart: chosen.value?.movesAtStart ?? moveCount.value,
      }
    },
    stop,
  }
}
