import type { DemoTexts } from '../texts/en'

/** The texts for a request that changes a seat, where a status means something else than it does for a game. */
export function useSeatingTexts(
  refusalsIn: (seating: DemoTexts['seating']) => DemoTexts['refusals'],
): ComputedRef<DemoTexts> {
  const texts = useTexts()
  return computed(() => {
    const { refusals, seating } = texts.value
    return { ...texts.value, refusals: { ...refusals, 429: seating.tooManyChanges, ...refusalsIn(seating) } }
  })
}
