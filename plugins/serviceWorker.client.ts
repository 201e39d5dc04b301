import { isWordList } from '#shared/offline'

/** On a first visit, a list may be fetched before the worker is there to see it. */
function keepWordListsInUse(): void {
  new PerformanceObserver(async (entries) => {
    const urlsToCache = entries.getEntries().flatMap(({ name }) => (isWordList(new URL(name)) ? [name] : []))
    if (!urlsToCache.length) return
    const { active } = await navigator.serviceWorker.ready
    // Workbox's router answers this message.
    active?.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache } })
  }).observe({ type: 'resource', buffered: true })
}

// The PWA module's own plugin would register during hydration, and reload open pages for a new release.
export default defineNuxtPlugin(() => {
  // Browsers have service workers only on https and localhost.
  if (import.meta.dev || !navigator.serviceWorker) return
  if (!navigator.serviceWorker.controller) keepWordListsInUse()
  onNuxtReady(() => navigator.serviceWorker.register('/sw.js').catch(console.warn))
})
