import type { Texts } from '../texts/en'

/** The texts for a request that changes a seat, where a status means something else than it does for a game. */
export function useSeatingTexts(refusalsIn: (seating: Texts['seating']) => Texts['refusals']): ComputedRef<Texts> {
  const texts = useTexts()
  return computed(() => {
    const { refusals, seating } = texts.value
    return { ...texts.value, refusals: { ...refusals, 429: seating.tooManyChanges, ...refusalsIn(seating) } }
  })
}
