import type { GameState, WordifyEvent } from 'wordify-ui/core'
import type { Texts } from '../texts/en'

/** Follows a game through the view's events, and shows the visitor's turn in the tab. */
export function useGameProgress(
  state: GameState,
  texts: Texts,
): { hasEnded: Readonly<Ref<boolean>>; onEvent(event: WordifyEvent): void } {
  const hasEnded = ref(Boolean(state.gameEnded))
  const isMyTurn = ref(!hasEnded.value && state.playerToMove === state.myPlayerNumber)
  useTurnInTab(isMyTurn, () => texts.yourTurn)

  return {
    hasEnded,
    onEvent(event) {
      if (event.type !== 'turn' && event.type !== 'gameOver') return
      hasEnded.value = event.type === 'gameOver'
      isMyTurn.value = event.type === 'turn' && event.isMine
    },
  }
}
