import type { SeatKind } from '#shared/games'

/** Goes to a new game against the computer, on this device, with the visitor's last choices. */
export function useComputerGame(): ReturnType<typeof useRequest> {
  const preferences = usePreferencesStore()
  return useLocalGame(() => {
    const { language, level, name } = preferences
    const seats: SeatKind[] = Math.random() < 0.5 ? ['human', 'bot'] : ['bot', 'human']
    return { language, level, seats, names: seats.map((kind) => (kind === 'human' ? name : '')) }
  })
}
