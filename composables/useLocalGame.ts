import type { RulesInput } from 'wordify-ui/local'
import type { Language, Level, SeatKind } from '#shared/games'

interface LocalChoices {
  language: Language
  level: Level | null
  seats: SeatKind[]
  /** By seat. An empty one is given a name in the game's language. */
  names: string[]
}

export function pathOfLocalGame(game: LocalChoices & { gameId: string; rules?: RulesInput }): string {
  const { gameId, language, level, seats, names, rules = {} } = game
  const query = new URLSearchParams({ game: gameId, language, seats: seats.join(), ...(level && { level }) })
  for (const name of names) query.append('name', name)
  if (Object.keys(rules).length > 0) query.set('rules', JSON.stringify(rules))
  return `/local?${query}`
}

/** Goes to a new game on this device. Its own id keeps it apart from others with the same choices. */
export function useLocalGame(choices: () => LocalChoices): ReturnType<typeof useRequest> {
  const router = useRouter()
  const preferences = usePreferencesStore()
  return useRequest(async () => {
    const gameCount = preferences.gameCount + 1
    await router.push(pathOfLocalGame({ ...choices(), rules: preferences.rules, gameId: Date.now().toString(36) }))
    preferences.choose({ gameCount })
  })
}
