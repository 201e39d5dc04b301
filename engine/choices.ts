// What can be chosen when a game is set up.

export const LANGUAGES = ['en', 'es'] as const
export const SEAT_KINDS = ['human', 'bot'] as const
export const LEVELS = ['easy', 'strong'] as const

export type Language = (typeof LANGUAGES)[number]
export type SeatKind = (typeof SEAT_KINDS)[number]
export type Level = (typeof LEVELS)[number]
