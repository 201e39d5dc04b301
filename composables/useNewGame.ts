import { useMounted } from '@vueuse/core'
import type { FetchError } from 'ofetch'
import type { CreatedGame, NewGame } from '#shared/games'
import type { RecentGame } from '../stores/recentGames'

interface NewGameControls {
  /** False until the page is live, when a click would be lost, and while a game is being made. */
  isReady: ComputedRef<boolean>
  problem: Ref<string>
  /** Resolves to nothing, with `problem` set, if the server refuses. */
  create(request: NewGame): Promise<RecentGame | undefined>
}

export function useNewGame(): NewGameControls {
  const recentGames = useRecentGamesStore()
  const isMounted = useMounted()
  const isCreating = ref(false)
  const problem = ref('')

  async function create(request: NewGame): Promise<RecentGame | undefined> {
    isCreating.value = true
    problem.value = ''
    try {
      const { id, seats } = await $fetch<CreatedGame>('/api/games', { method: 'POST', body: request })
      const tokens = seats.map((links) => links && new URL(links.url).searchParams.get('token'))
      const seat = request.seats.includes('human') ? request.seats.indexOf('human') : null
      return recentGames.remember({ id, language: request.language, seats: request.seats, tokens, seat })
    } catch (error) {
      problem.value = (error as FetchError).data?.message ?? 'The server cannot be reached. Try again.'
      return undefined
    } finally {
      isCreating.value = false
    }
  }

  return { isReady: computed(() => isMounted.value && !isCreating.value), problem, create }
}
