import type { Language, Level, SeatKind } from '#shared/games'

interface LocalChoices {
  language: Language
  level: Level | null
  seats: SeatKind[]
  /** By seat. An empty one is given a name in the game's language. */
  names: string[]
}

export function pathOfLocalGame({ gameId, language, level, seats, names }: LocalChoices & { gameId: string }): string {
  const query = new URLSearchParams({ game: gameId, language, seats: seats.join(), ...(level && { level }) })
  for (const name of names) query.append('name', name)
  return `/local?${query}`
}

/** Goes to a new game on this device. Its own id keeps it apart from others with the same choices. */
export function useLocalGame(choices: () => LocalChoices): ReturnType<typeof useRequest> {
  const router = useRouter()
  return useRequest(() => router.push(pathOfLocalGame({ ...choices(), gameId: Date.now().toString(36) })))
}
