import type { GameState, WordifyEvent } from 'wordify-ui/core'
import type { Texts } from '../texts/en'

interface GameProgress {
  hasEnded: Readonly<Ref<boolean>>
  /** Whether the visitor has made a move in this game. */
  hasMoved: Readonly<Ref<boolean>>
  /** The visitor's moves since the page opened. */
  movesMadeHere: Readonly<Ref<number>>
  isConnected: Readonly<Ref<boolean>>
}

const progressKey: InjectionKey<GameProgress> = Symbol('game progress')

/** Follows a game through the view's events. The tab shows the visitor's turn, and counts the games that wait. */
export function useGameProgress(state: GameState, texts: Texts): GameProgress & { onEvent(event: WordifyEvent): void } {
  const seat = state.myPlayerNumber
  const hasEnded = ref(Boolean(state.gameEnded))
  const hadMoved = seat !== null && state.moveHistory.filter(({ type }) => type !== 'resign').length > seat
  const movesMadeHere = ref(0)
  const hasMoved = computed(() => hadMoved || movesMadeHere.value > 0)
  const isConnected = ref(false)
  const progress = { hasEnded, hasMoved, movesMadeHere, isConnected }
  provide(progressKey, progress)

  const isMyTurn = ref(!hasEnded.value && state.playerToMove === seat)
  const elsewhere = useGamesWaitingBeside(String(useRoute().params.id))
  const waiting = computed(() => elsewhere.value + Number(isMyTurn.value))
  const label = (): string =>
    [elsewhere.value > 0 && `(${waiting.value})`, isMyTurn.value ? texts.yourTurn : texts.alerts.turnElsewhere]
      .filter(Boolean)
      .join(' ')
  useTurnInTab(
    computed(() => waiting.value > 0),
    label,
    waiting,
  )

  return {
    ...progress,
    onEvent(event) {
      if (event.type === 'connection') isConnected.value = event.state === 'connected'
      if (event.type === 'move' && event.isMine) movesMadeHere.value++
      if (event.type !== 'turn' && event.type !== 'gameOver') return
      hasEnded.value = event.type === 'gameOver'
      isMyTurn.value = event.type === 'turn' && event.isMine
    },
  }
}

/** For a component inside the one that follows the game. */
export function injectGameProgress(): GameProgress {
  return inject(progressKey)!
}
