import { isWordList } from '#shared/offline'

/** The worker fetches only those that it lacks. */
async function storeWordLists(urlsToCache: string[]): Promise<void> {
  const { active } = await navigator.serviceWorker.ready
  // Workbox's router answers this message.
  active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } })
}

/** On a first visit, a list may be fetched before the worker is there to see it. */
function keepWordListsInUse(): void {
  new PerformanceObserver((entries) => {
    const urls = entries.getEntries().flatMap(({ name }) => (isWordList(new URL(name)) ? [name] : []))
    if (urls.length > 0) void storeWordLists(urls)
  }).observe({ type: 'resource', buffered: true })
}

// The PWA module's own plugin would register during hydration, and reload open pages for a new release.
export default defineNuxtPlugin(() => {
  // Browsers have service workers only on https and localhost.
  if (import.meta.dev || !navigator.serviceWorker) return
  if (!navigator.serviceWorker.controller) keepWordListsInUse()
  const preferences = usePreferencesStore()

  /** Does what needs the network and may have been missed without it. */
  function catchUp(): void {
    if (storesWordsAhead()) void storeWordLists([wordListUrl(preferences.language)])
    finishEndingAlerts().catch(console.warn)
  }

  onNuxtReady(() => {
    navigator.serviceWorker.register('/sw.js').catch(console.warn)
    watch(() => preferences.language, catchUp, { immediate: true })
    addEventListener('online', catchUp)
  })
})
