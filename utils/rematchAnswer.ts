import type { GameSummary } from '#shared/games'

/** Where one of a rematch's seats stands. `closed`: there is nothing to play, as it declined or the game ended without it. */
export function answerOf({ offer, playerToMove }: GameSummary, seat: number): 'awaited' | 'accepted' | 'closed' {
  if (offer?.declinedBy.includes(seat)) return 'closed'
  if (!offer?.unansweredBy.includes(seat)) return 'accepted'
  return playerToMove === null ? 'closed' : 'awaited'
}
