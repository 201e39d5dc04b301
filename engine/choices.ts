// What can be chosen when a game is set up.

export const SEAT_KINDS = ['human', 'bot'] as const
/** From the weakest to the strongest. */
export const LEVELS = ['easy', 'casual', 'club', 'advanced', 'strong', 'expert'] as const

export type SeatKind = (typeof SEAT_KINDS)[number]
export type Level = (typeof LEVELS)[number]
