import { createStore, get, update } from 'idb-keyval'
import { isSummary, type Summaries } from '#shared/games'

const FORMAT_VERSION = 1
const KEY = 'last'

interface Stored {
  version: number
  summaries: Summaries
}

// Not in `localStorage`, where boards could use up the room that the seats' tokens need.
const store = createStore('wordify-demo-summaries', 'summaries')

const summariesIn = (stored: Stored | undefined): Summaries =>
  stored?.version === FORMAT_VERSION ? stored.summaries : {}

/** How this browser's games stood when the server last answered, for as long as it does not. */
export function useLastSummaries(
  fresh: Readonly<Ref<Summaries>>,
  isStale: Readonly<Ref<boolean>>,
): Readonly<Ref<Summaries>> {
  const recentGames = useRecentGamesStore()
  const last = shallowRef<Summaries>({})

  function withFresh(stored: Stored | undefined): Stored {
    const known = Object.entries({ ...summariesIn(stored), ...fresh.value })
    const listed = known.filter(([id, summary]) => isSummary(summary) && recentGames.find(id))
    return { version: FORMAT_VERSION, summaries: Object.fromEntries(listed) }
  }

  async function keep(): Promise<void> {
    await update(KEY, withFresh, store)
  }

  async function recall(): Promise<void> {
    last.value = isStale.value ? summariesIn(await get<Stored>(KEY, store)) : {}
  }

  // Most answers are the same as the one before. Where storage is blocked, the cards do without.
  watch([() => JSON.stringify(fresh.value), () => recentGames.games.length], () => keep().catch(() => {}))
  watch(isStale, () => recall().catch(() => {}))
  return last
}
