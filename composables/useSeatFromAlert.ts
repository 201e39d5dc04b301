import { SEAT_FROM } from '#shared/alerts'
import { linksTo } from '#shared/games'

/** An alert holds no token, so the page that it opens takes its seat from this browser's games. */
export function useSeatFromAlert(id: string): void {
  const router = useRouter()
  const earlierId = useRoute().query[SEAT_FROM]?.toString()
  const recentGames = useRecentGamesStore()

  onMounted(() => {
    if (earlierId === undefined) return
    recentGames.load()
    const tokens = [id, earlierId].map(recentGames.find).map((game) => game && ownTokenOf(game))
    void router.replace(linksTo('', id, tokens.find(Boolean)).url)
  })
}
