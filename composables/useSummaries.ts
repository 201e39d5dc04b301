import { useDocumentVisibility, useIdle, useIntervalFn, useOnline, useWindowFocus } from '@vueuse/core'
import { isSummary, MAX_SUMMARIES, type Summaries } from '#shared/games'

const REFRESH_MS = 4000
/** A hidden tab's title still counts the games that wait. */
const HIDDEN_REFRESH_MS = 30_000
/** Most rematches are offered this soon after the end. */
const JUST_ENDED_MS = 60 * 60_000

function mayChangeSoon(answer: Summaries[string]): boolean {
  if (!isSummary(answer)) return answer.statusCode === 503
  return answer.endedAt === null || Date.now() - answer.endedAt < JUST_ENDED_MS
}

/**
 * How some games stand, kept fresh. Old games are not polled: they are asked about when the visitor comes to the page,
 * or comes back to it, which is in time to show a late rematch. After a failure the last answers stay.
 */
export function useSummaries(ids: () => string[]): { summaries: Readonly<Ref<Summaries>>; isStale: Ref<boolean> } {
  const summaries = shallowRef<Summaries>({})
  const isStale = ref(false)
  const visibility = useDocumentVisibility()
  const { idle } = useIdle()
  /** The games that need no asking about until the visitor next comes back. */
  const settled = new Set<string>()
  let isFetching = false

  async function refresh(): Promise<void> {
    if (isFetching) return
    isFetching = true
    const listed = ids()
    const wanted = listed.filter((id) => !settled.has(id))
    try {
      for (let first = 0; first < wanted.length; first += MAX_SUMMARIES) {
        const query = { ids: wanted.slice(first, first + MAX_SUMMARIES).join() }
        const fresh = await $fetch<Summaries>('/api/games', { query, timeout: REQUEST_TIMEOUT_MS, retry: false })
        summaries.value = { ...summaries.value, ...fresh }
        for (const [id, answer] of Object.entries(fresh)) if (!mayChangeSoon(answer)) settled.add(id)
      }
      isStale.value = false
    } catch {
      isStale.value = true
    }
    isFetching = false
    if (ids().some((id) => !listed.includes(id))) await refresh()
  }

  for (const isBack of [() => visibility.value === 'visible', () => !idle.value, useWindowFocus(), useOnline()]) {
    watch(isBack, (value) => {
      if (!value) return
      settled.clear()
      void refresh()
    })
  }
  useIntervalFn(refresh, () => (visibility.value === 'hidden' ? HIDDEN_REFRESH_MS : REFRESH_MS))
  onMounted(() => watch(() => ids().join(), refresh, { immediate: true }))
  return { summaries, isStale }
}
