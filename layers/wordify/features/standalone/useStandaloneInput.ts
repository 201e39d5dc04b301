import { useEventListener } from '@vueuse/core'
import { piniaSymbol } from 'pinia'
import { computed, inject, shallowRef, type Ref } from 'vue'
import type { ClientGame } from '../../../../core/game/game'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import { useInput, type Input } from '../../input/useInput'
import { createStores } from '../../stores'
import type { TileId } from '../../stores/draftTiles'
import type { GameStore } from '../../stores/game'
import { stateWithNoChat } from '../../stores/gameState'

interface StandaloneParts {
  root: Readonly<Ref<HTMLElement | null>>
  game: ClientGame
  tiles(): KnownTiles
  onSubmit(): void
  /** For Escape while no picker is open. If it gives `false`, the laid tiles are recalled. */
  onEscape(): boolean
}

export type Picker = { name: 'blank'; tileId: TileId } | { name: 'exchange' }

export interface StandaloneInput {
  game: GameStore
  input: Input
  picker: Ref<Picker | null>
  tiles(): KnownTiles
}

/** Lets tiles be laid on a position that no server knows of, as in a puzzle or on the study board. */
export function useStandaloneInput({ root, game: first, tiles, onSubmit, onEscape }: StandaloneParts): StandaloneInput {
  const { game, draft } = createStores(stateWithNoChat(first), () => false, inject(piniaSymbol, undefined))
  const picker = shallowRef<Picker | null>(null)
  const input = useInput({
    root,
    game,
    draft,
    tiles,
    isPaused: shallowRef(false),
    isCovered: computed(() => !!picker.value),
    askForLetter: (tileId) => (picker.value = { name: 'blank', tileId }),
    commands: {
      submit: onSubmit,
      other: () => false,
      closeTop() {
        if (!picker.value) return onEscape()
        picker.value = null
        return true
      },
    },
  })
  useEventListener(root, 'keydown', input.onKeydown)
  return { game, input, picker, tiles }
}
