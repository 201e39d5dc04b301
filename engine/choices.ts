// What can be chosen when a game is set up.
import type { Language } from '../core/languages/languages'

export const SEAT_KINDS = ['human', 'bot'] as const
/** From the weakest to the strongest. */
export const LEVELS = ['easy', 'casual', 'club', 'strong', 'expert'] as const

export type SeatKind = (typeof SEAT_KINDS)[number]
export type Level = (typeof LEVELS)[number]

/** What a game calls our own list of words. */
export const WORD_LIST_NAMES: Record<Language, string> = {
  en: 'Wordify English',
  es: 'Wordify Español',
  fr: 'Wordify Français',
}
