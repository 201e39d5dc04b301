import type { CreatedGame, NewGame } from '#shared/games'

/** The id of a game that was made a moment ago, whose page opens with its invitation. */
export function useJustCreated(): Ref<string | null> {
  return useState('just-created', () => null)
}

/** Makes a game with this visitor in its first person's seat, and goes to it. */
export function useNewGame(choices: () => Omit<NewGame, 'names' | 'rules'>): ReturnType<typeof useRequest> {
  const preferences = usePreferencesStore()
  const recentGames = useRecentGamesStore()
  const justCreated = useJustCreated()
  const router = useRouter()

  return useRequest(async () => {
    const { language, level, seats } = choices()
    const seat = seats.includes('human') ? seats.indexOf('human') : null
    const names = seats.map((_, index) => (index === seat ? preferences.name : null))
    const created = await post<CreatedGame>('/api/games', { language, level, seats, names, rules: preferences.rules })

    const paramOf = (url: string, name: string): string => new URL(url).searchParams.get(name)!
    const token = seat === null ? undefined : paramOf(created.seats[seat]!.url, 'token')
    const invitation = paramOf(created.invitationUrl, 'invitation')
    const game = recentGames.remember({ id: created.id, language, seats, seat, token, invitation })
    justCreated.value = game.id
    await router.push(pathOfRecentGame(game))
  })
}
