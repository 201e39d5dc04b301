import { useDocumentVisibility } from '@vueuse/core'
import { isSummary, type Summaries } from '#shared/games'

/** A player who looks at a game needs no alert of it. */
export function useAlertClosingAtSeat(id: string, isMyTurn: Readonly<Ref<boolean>>): void {
  const visibility = useDocumentVisibility()
  function closeIfSeen(): void {
    if (visibility.value === 'visible') closeAlerts(({ gameId }) => gameId === id).catch(console.warn)
  }
  onMounted(() => watch([visibility, isMyTurn], closeIfSeen, { immediate: true }))
}

/** Closes "Your turn" once a fresh summary shows that the move was made, as it may be on another device. */
export function useAlertClosingAfterMoves(summaries: Readonly<Ref<Summaries>>): void {
  const recentGames = useRecentGamesStore()
  watch(summaries, (latest, earlier) => {
    function hasMoved(id: string): boolean {
      const summary = latest[id]
      return summary !== earlier[id] && isSummary(summary) && summary.playerToMove !== recentGames.find(id)?.seat
    }
    closeAlerts(({ kind, gameId }) => kind === 'turn' && hasMoved(gameId)).catch(console.warn)
  })
}
