import { ExpirationPlugin } from 'workbox-expiration'
import { matchPrecache, precacheAndRoute } from 'workbox-precaching'
import { NavigationRoute, registerRoute } from 'workbox-routing'
import { CacheFirst, NetworkFirst, NetworkOnly } from 'workbox-strategies'
import { APP_SHELL, currentWordListPath, isWordList } from '../shared/offline'

declare const self: ServiceWorkerGlobalScope

const PAGE_TIMEOUT_SECONDS = 4
/** What a proxy answers when the server behind it is down. */
const GATEWAY_ERRORS = [502, 503, 504]
const NOT_PAGES = [/^\/(api|health|words|_nuxt)\b/]
/** Each language's, from two releases. */
const MAX_WORD_LISTS = 6

// There is no `skipWaiting`: a new worker deletes the old release's files as it starts, so it waits for the last tab to close.
self.addEventListener('activate', (event) => {
  // With the preload, a page is asked for while the worker is still waking.
  event.waitUntil(Promise.all([self.clients.claim(), self.registration.navigationPreload.enable()]))
})

precacheAndRoute(self.__WB_MANIFEST)

/** A tab that outlives its release asks for a list that the server no longer has, so it gets today's. */
async function orCurrentList({ request, response }: { request: Request; response: Response }): Promise<Response> {
  return response.status === 404 ? fetch(currentWordListPath(new URL(request.url))) : response
}

const wordLists = {
  cacheName: 'word-lists',
  plugins: [new ExpirationPlugin({ maxEntries: MAX_WORD_LISTS }), { fetchDidSucceed: orCurrentList }],
}
// The page asks for a reload when it could not read what it was given.
registerRoute(({ url, request }) => isWordList(url) && request.cache === 'reload', new NetworkFirst(wordLists))
registerRoute(({ url }) => isWordList(url), new CacheFirst(wordLists))

// Pages come from the server, so one may be of a newer release, whose files the waiting worker has stored.
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && url.pathname.startsWith('/_nuxt/'),
  async ({ request }) => (await caches.match(request)) ?? fetch(request),
)

// No page is ever stored: a seat's holds its rack, and the others the visitor's name.
const pages = new NetworkOnly({ networkTimeoutSeconds: PAGE_TIMEOUT_SECONDS })
registerRoute(
  new NavigationRoute(
    async (options) => {
      const page = await pages.handle(options).catch(() => Response.error())
      const isUnreachable = page.type === 'error' || GATEWAY_ERRORS.includes(page.status)
      return (isUnreachable && (await matchPrecache(APP_SHELL))) || page
    },
    { denylist: NOT_PAGES },
  ),
)
// Left to the browser, these would be asked for twice, as the preload has begun.
registerRoute(new NavigationRoute(new NetworkOnly()))
