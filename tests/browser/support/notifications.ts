/**
 * A headless browser has no notifications, badge or push service, so this stands in for them, in a page or a service
 * worker. The two share what is on show through a cache.
 */
export function standInForDevice(subscription) {
  const held = { toJSON: () => subscription, unsubscribe: async () => true }
  PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => held
  Object.defineProperty(Notification, 'permission', { value: 'granted', configurable: true })
  Notification.requestPermission = async () => 'granted'

  const write = async (name, key, value) => (await caches.open(name)).put(`/${key}`, Response.json(value))
  navigator.setAppBadge = (count) => write('badge', 'count', count)
  Object.assign(ServiceWorkerRegistration.prototype, {
    // As in Safari, one does not replace another of its tag.
    showNotification: (title, options, key = crypto.randomUUID()) => write('shown', key, { title, key, ...options }),
    async getNotifications() {
      const cache = await caches.open('shown')
      const shown = await Promise.all((await cache.matchAll()).map((response) => response.json()))
      return shown.map((one) => ({ ...one, close: () => void cache.delete(`/${one.key}`) }))
    },
  })
}

/** What the device shows, and what it does to the site's worker, which has the stand-in. */
export function deviceOf(worker) {
  const dispatch = (type, detail) =>
    worker.evaluate(
      async ([type, detail]) => {
        const work = []
        const opened = []
        // Only a real press may open a window.
        self.clients.openWindow = async (url) => void opened.push(url)
        const notification = (await self.registration.getNotifications()).find(({ tag }) => tag === detail)
        const event = type === 'push' ? new PushEvent(type, { data: JSON.stringify(detail) }) : new Event(type)
        self.dispatchEvent(Object.assign(event, { notification, waitUntil: (promise) => work.push(promise) }))
        await Promise.all(work)
        return opened
      },
      [type, detail],
    )
  return {
    receive: (alert) => dispatch('push', alert),
    /** Resolves to the addresses that the press opens. */
    press: (gameId) => dispatch('notificationclick', gameId),
    endSubscription: () => dispatch('pushsubscriptionchange'),
    shown: () => worker.evaluate(async () => (await self.registration.getNotifications()).map(({ tag }) => tag)),
    badge: () => worker.evaluate(async () => (await caches.match('/count'))?.json()),
  }
}
