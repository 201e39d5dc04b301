import type { Alert } from '../shared/alerts'

declare const self: ServiceWorkerGlobalScope

async function show(alert: Alert): Promise<void> {
  const { title, body, gameId } = alert
  // A game's new alert takes the place of its last, and without `renotify` would do so in silence.
  const options = { body, tag: gameId, renotify: true, icon: '/icon-192.png', data: alert }
  await self.registration.showNotification(title, options)
  // With no page open, the alerts on show are all that is known of the games that wait.
  const shown = await self.registration.getNotifications()
  const waiting = shown.filter(({ data }) => (data as Alert).kind === 'turn').length
  if (waiting > 0) await self.navigator.setAppBadge?.(waiting)
}

async function openGame({ gameId, url }: Alert): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true })
  const seated = tabs.find((tab) => {
    const { pathname, searchParams } = new URL(tab.url)
    return pathname === `/games/${gameId}` && searchParams.has('token')
  })
  await (seated ? seated.focus() : self.clients.openWindow(url))
}

self.addEventListener('push', (event) => {
  if (event.data) event.waitUntil(show(event.data.json()))
})

self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(openGame(event.notification.data))
})
