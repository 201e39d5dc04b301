import type { GameState, WordifyEvent } from 'wordify-ui/core'
import type { DemoTexts } from '../texts/en'

interface GameProgress {
  hasEnded: Readonly<Ref<boolean>>
  /** Whether the visitor has moved since the page opened. */
  hasMovedHere: Readonly<Ref<boolean>>
  isConnected: Readonly<Ref<boolean>>
  onEvent(event: WordifyEvent): void
}

/** Follows a game through the view's events. The tab shows the visitor's turn, and counts the games that wait. */
export function useGameProgress(state: GameState, texts: DemoTexts): GameProgress {
  const seat = state.myPlayerNumber
  const hasEnded = ref(Boolean(state.gameEnded))
  const hasMovedHere = ref(false)
  const isConnected = ref(false)

  const isMyTurn = ref(!hasEnded.value && state.playerToMove === seat)
  const id = String(useRoute().params.id)
  if (seat !== null) useAlertClosingAtSeat(id, isMyTurn)
  const elsewhere = useGamesWaitingBeside(id)
  const waiting = computed(() => elsewhere.value + Number(isMyTurn.value))
  const label = (): string =>
    [elsewhere.value > 0 && `(${waiting.value})`, isMyTurn.value ? texts.yourTurn : texts.alerts.turnElsewhere]
      .filter(Boolean)
      .join(' ')
  useWaitingInTab(waiting, label)

  return {
    hasEnded,
    hasMovedHere,
    isConnected,
    onEvent(event) {
      if (event.type === 'connection') isConnected.value = event.state === 'connected'
      if (event.type === 'move' && event.isMine) hasMovedHere.value = true
      if (event.type !== 'turn' && event.type !== 'gameOver') return
      hasEnded.value = event.type === 'gameOver'
      isMyTurn.value = event.type === 'turn' && event.isMine
    },
  }
}
