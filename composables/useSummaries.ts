import { useDocumentVisibility, useIntervalFn } from '@vueuse/core'
import { MAX_SUMMARIES, type Summaries } from '#shared/games'

const REFRESH_MS = 4000
/** A hidden tab's title still counts the games that wait. */
const HIDDEN_REFRESH_MS = 30_000

/** How some games stand, kept fresh. After a failure the last answers stay. */
export function useSummaries(ids: () => string[]): { summaries: Readonly<Ref<Summaries>>; isStale: Ref<boolean> } {
  const summaries = shallowRef<Summaries>({})
  const isStale = ref(false)
  const visibility = useDocumentVisibility()
  let isFetching = false

  async function refresh(): Promise<void> {
    if (isFetching) return
    isFetching = true
    const wanted = ids()
    try {
      for (let first = 0; first < wanted.length; first += MAX_SUMMARIES) {
        const query = { ids: wanted.slice(first, first + MAX_SUMMARIES).join() }
        const fresh = await $fetch<Summaries>('/api/games', { query, timeout: REQUEST_TIMEOUT_MS, retry: false })
        summaries.value = { ...summaries.value, ...fresh }
      }
      isStale.value = false
    } catch {
      isStale.value = true
    }
    isFetching = false
    if (ids().some((id) => !wanted.includes(id))) await refresh()
  }

  useIntervalFn(refresh, () => (visibility.value === 'hidden' ? HIDDEN_REFRESH_MS : REFRESH_MS))
  onMounted(() => watch([() => ids().join(), visibility], refresh, { immediate: true }))
  return { summaries, isStale }
}
