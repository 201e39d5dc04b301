import { inRematchOrder, isSummary, linksTo, seatInRematch, type Rematch, type Summaries } from '#shared/games'
import type { RecentGame } from '../stores/recentGames'

export interface RematchOffer {
  name: string
  path: string
  /** Why the last try at declining failed, if it did. */
  problem: string
  decline(): Promise<void>
}

export function mayBeOffered({ seat, seats, hasSettledRematch, hasDeclinedRematch }: RecentGame): boolean {
  return seat !== null && !hasSettledRematch && !hasDeclinedRematch && hasSeveralPeople(seats)
}

/**
 * Follows the rematches of this browser's games. One that the visitor offered or accepted, on any device, joins the
 * list once. Gives the offer that a finished game has for them.
 */
export function useRematchOffers(summaries: Readonly<Ref<Summaries>>): (game: RecentGame) => RematchOffer | undefined {
  const recentGames = useRecentGamesStore()
  const texts = useTexts()
  const failures = shallowReactive(new Map<string, unknown>())

  function unsettledRematchOf(game: RecentGame): Rematch | null {
    const summary = summaries.value[game.id]
    return mayBeOffered(game) && isSummary(summary) ? summary.rematch : null
  }
  const { summaries: rematches } = useSummaries(() =>
    recentGames.games.flatMap((game) => unsettledRematchOf(game)?.id ?? []),
  )

  function answerTo({ id }: Rematch, { seat, seats }: RecentGame): ReturnType<typeof answerOf> | undefined {
    const summary = rematches.value[id]
    return isSummary(summary) ? answerOf(summary, seatInRematch(seat!, seats.length)) : undefined
  }

  function settle(game: RecentGame, rematch: Rematch, answer: 'accepted' | 'closed'): void {
    recentGames.settleRematch(game.id)
    closeOfferAlerts(game.id, rematch.id, answer)
  }

  function settleIfAnswered(game: RecentGame): void {
    const rematch = unsettledRematchOf(game)
    if (!rematch) return
    const isListed = typeof recentGames.find(rematch.id)?.seat === 'number'
    const answer = answerTo(rematch, game)
    if (!isListed && answer === 'accepted') {
      const { language, seats } = game
      const seat = seatInRematch(game.seat!, seats.length)
      const token = ownTokenOf(game)
      recentGames.remember({ id: rematch.id, language, seats: inRematchOrder(seats), seat, token })
    }
    if (answer === 'closed') settle(game, rematch, answer)
    else if (isListed || answer === 'accepted') settle(game, rematch, 'accepted')
  }
  watch([summaries, rematches], () => recentGames.games.forEach(settleIfAnswered))

  return (game) => {
    const rematch = unsettledRematchOf(game)
    if (!rematch || answerTo(rematch, game) !== 'awaited') return
    const token = ownTokenOf(game)!
    const failure = failures.get(game.id)
    return {
      name: rematch.name,
      path: linksTo('', rematch.id, token).url,
      problem: failure ? describeFailure(failure, texts.value) : '',
      decline: () =>
        postFromSeat(rematch.id, token, 'decline').then(
          () => settle(game, rematch, 'closed'),
          (error: unknown) => void failures.set(game.id, error),
        ),
    }
  }
}
