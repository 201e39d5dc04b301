import type { RecentGame } from '../stores/recentGames'

/** Both lists' games, newest first. Where they disagree `own` wins, so no link can cost this browser a seat. */
export function mergeGames(own: readonly RecentGame[], brought: readonly RecentGame[]): RecentGame[] {
  const byId = new Map(own.map((game) => [game.id, game]))
  for (const game of brought) {
    const known = byId.get(game.id)
    byId.set(game.id, known ? mergeGame(known, game) : game)
  }
  return [...byId.values()].sort((a, b) => b.openedAt - a.openedAt)
}

function mergeGame(own: RecentGame, brought: RecentGame): RecentGame {
  return {
    ...brought,
    ...own,
    tokens: own.seats.map((_, seat) => own.tokens[seat] ?? brought.tokens[seat] ?? null),
    seat: own.seat ?? brought.seat,
    invitation: own.invitation ?? brought.invitation,
    claim: own.claim ?? brought.claim,
    openedAt: Math.max(own.openedAt, brought.openedAt),
  }
}
