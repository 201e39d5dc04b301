import type { Language } from '../../shared/games'

interface TimeOutTexts {
  own: string
  other(name: string): string
}

/** What an alert says of a loss on time. */
export const TIME_OUT_TEXTS: Record<Language, TimeOutTexts> = {
  en: { own: 'You ran out of time', other: (name) => `${name} ran out of time` },
  es: { own: 'Se te ha acabado el tiempo', other: (name) => `A ${name} se le ha acabado el tiempo` },
  fr: { own: 'Votre temps est écoulé', other: (name) => `${name} a dépassé son temps` },
}
