import { useMounted } from '@vueuse/core'
import type { FetchError } from 'ofetch'
import type { CreatedGame, NewGame } from '#shared/games'
import type { RecentGame } from '../stores/recentGames'

interface NewGameControls {
  /** False until the page is live, when a click would be lost. */
  isReady: Readonly<Ref<boolean>>
  problem: Ref<string>
  /** Makes a game and hands it to `open`, or sets `problem`. A second click meanwhile does nothing. */
  create(request: NewGame, open: (game: RecentGame) => unknown): Promise<void>
}

export function useNewGame(): NewGameControls {
  const recentGames = useRecentGamesStore()
  const problem = ref('')
  let isCreating = false

  async function create(request: NewGame, open: (game: RecentGame) => unknown): Promise<void> {
    if (isCreating) return
    isCreating = true
    problem.value = ''
    try {
      const { id, seats } = await $fetch<CreatedGame>('/api/games', { method: 'POST', body: request })
      const tokens = seats.map((links) => links && new URL(links.url).searchParams.get('token'))
      const seat = request.seats.includes('human') ? request.seats.indexOf('human') : null
      await open(recentGames.remember({ id, language: request.language, seats: request.seats, tokens, seat }))
    } catch (error) {
      problem.value = (error as FetchError).data?.message ?? 'The server cannot be reached. Try again.'
    } finally {
      isCreating = false
    }
  }

  return { isReady: useMounted(), problem, create }
}
