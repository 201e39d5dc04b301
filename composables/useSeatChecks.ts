import { isSummary, type Summaries } from '#shared/games'

/** A summary is asked for with no token. When one says that a seat has been freed, this asks whether it was the visitor's. */
export function useSeatChecks(summaries: Readonly<Ref<Summaries>>): void {
  const recentGames = useRecentGamesStore()
  const timesFreed = new Map<string, number>()

  watch(summaries, (latest) => {
    for (const [id, summary] of Object.entries(latest)) {
      if (!isSummary(summary) || summary.timesFreed === (timesFreed.get(id) ?? 0)) continue
      timesFreed.set(id, summary.timesFreed)
      void recentGames.checkSeat(id)
    }
  })
}
