import { useEventListener } from '@vueuse/core'
import type { SavedGameSummary } from 'wordify-ui/local'
import { isSummary, type GameSummary, type Language, type ApiError } from '#shared/games'
import type { RecentGame } from '../stores/recentGames'
import type { RematchOffer } from './useRematchOffers'

/** A game in the lobby, from the server or from this device. */
export interface ListedGame {
  path: string
  language: Language
  /** The visitor's own: `null` for watching, or where people share the device. */
  seat: number | null
  /** When it was last opened or played. */
  time: number
  /** Absent until the server has answered. */
  summary?: GameSummary | ApiError
  hasEnded: boolean
  isOnDevice?: boolean
  isOutOfReach?: boolean
  /** On the server, with the visitor to move. */
  isWaiting?: boolean
  reviewPath?: string
  /** The host has freed the visitor's seat, so `seat` is `null`. */
  hasLostSeat?: boolean
  rematchOffer?: RematchOffer
  remove(): void | Promise<void>
}

/** The games on the server that this browser knows. Of the ended ones, only `endedCount` are sure to have a summary. */
export function useHostedGames(endedCount: () => number): ComputedRef<ListedGame[]> {
  const recentGames = useRecentGamesStore()
  onMounted(recentGames.load)
  useEventListener('storage', recentGames.load)

  const { summaries, isStale } = useSummaries(() => {
    const unseen = recentGames.games.filter(({ hasEnded }) => hasEnded).slice(endedCount())
    return recentGames.games.filter((game) => !unseen.includes(game) || mayBeOffered(game)).map(({ id }) => id)
  })
  const lastSummaries = useLastSummaries(summaries, isStale)
  useAlertClosingAfterMoves(summaries)
  watch(summaries, (latest) => {
    for (const { id, hasEnded } of recentGames.games) {
      const summary = latest[id]
      if (!hasEnded && isSummary(summary) && summary.playerToMove === null) recentGames.markEnded(id)
    }
  })

  useSeatChecks(summaries)
  const offerIn = useRematchOffers(summaries)

  function listed(game: RecentGame): ListedGame {
    const { id, language, seat, openedAt, hasEnded = false } = game
    const summary = summaries.value[id]
    const shown = summary ?? lastSummaries.value[id]
    return {
      path: pathOfRecentGame(game),
      language,
      seat,
      time: openedAt,
      summary: shown,
      hasEnded,
      isOutOfReach: isStale.value,
      isWaiting: seat !== null && isSummary(summary) && summary.playerToMove === seat,
      reviewPath: hasEnded && !(isSummary(shown) && shown.offer?.isCalledOff) ? `/record?game=${id}` : undefined,
      hasLostSeat: seat === null && game.hasLostSeat,
      rematchOffer: offerIn(game),
      remove() {
        endAlerts(id, ownTokenOf(game)).catch(console.warn)
        recentGames.remove(id)
      },
    }
  }

  return computed(() => recentGames.games.map(listed))
}

/** The games that are saved on this device. Undefined until read, and none where storage is blocked. */
export function useDeviceGames(): ComputedRef<ListedGame[] | undefined> {
  const saved = shallowRef<SavedGameSummary[]>()

  async function refresh(): Promise<void> {
    if (document.hidden && saved.value) return
    saved.value = await import('wordify-ui/local')
      .then((local) => local.listSavedGames())
      .catch(() => saved.value ?? [])
  }
  onMounted(refresh)
  // Another tab may have played on.
  useEventListener(() => globalThis.document, 'visibilitychange', refresh)

  function listed({ options, playedAt, ...overview }: SavedGameSummary): ListedGame {
    const people = [...options.seats.keys()].filter((seat) => options.seats[seat] === 'human')
    return {
      path: pathOfLocalGame(options),
      language: options.language,
      seat: people.length === 1 ? people[0]! : null,
      time: playedAt,
      summary: {
        ...overview,
        freeSeats: [],
        freeableSeats: [],
        timesFreed: 0,
        allowsRematch: false,
        rematch: null,
        offer: null,
      },
      hasEnded: overview.playerToMove === null,
      isOnDevice: true,
      async remove() {
        await (await import('wordify-ui/local')).deleteSavedGame(options.gameId)
        saved.value = saved.value?.filter((other) => other.options !== options)
      },
    }
  }

  return computed(() => saved.value?.map(listed))
}
