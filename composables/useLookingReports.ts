import { useDocumentVisibility, useEventListener, useIntervalFn } from '@vueuse/core'
import { LOOKING_REPORT_MS } from '#shared/alerts'

/** Tells the server whether this tab is in view, as it sends no alert to a player who is looking at the game. */
export function useLookingReports(id: string, token: string, isConnected: Readonly<Ref<boolean>>): void {
  const tab = Math.random().toString(36).slice(2)
  const visibility = useDocumentVisibility()
  const isInView = computed(() => visibility.value === 'visible')

  function report(isLooking: boolean): void {
    if (!isConnected.value) return
    const request = { method: 'POST', query: { token }, body: { tab, isLooking }, keepalive: true } as const
    // A report that is lost is made again when the socket is back.
    $fetch<unknown>(`/api/games/${id}/looking`, request).catch(() => {})
  }

  onMounted(() => watch([isInView, isConnected], () => report(isInView.value), { immediate: true }))
  useIntervalFn(() => report(isInView.value), LOOKING_REPORT_MS)
  useEventListener('pagehide', () => report(false))
  onBeforeUnmount(() => report(false))
}
