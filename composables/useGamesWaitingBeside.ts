import { isSummary } from '#shared/games'

/** How many of this browser's games, other than the one on show, wait for the visitor's move. */
export function useGamesWaitingBeside(shownId: string): ComputedRef<number> {
  const recentGames = useRecentGamesStore()
  const others = computed(() =>
    recentGames.games.filter(({ id, seat, hasEnded }) => id !== shownId && seat !== null && !hasEnded),
  )
  const { summaries } = useSummaries(() => others.value.map(({ id }) => id))
  useSeatChecks(summaries)
  useAlertClosingAfterMoves(summaries)
  return computed(
    () =>
      others.value.filter(({ id, seat }) => {
        const summary = summaries.value[id]
        return isSummary(summary) && summary.playerToMove === seat
      }).length,
  )
}
