import type { Alert } from '../shared/alerts'
import { renewSubscriptions } from '../shared/subscribedSeats'

declare const self: ServiceWorkerGlobalScope

const isTurn = ({ kind }: Alert): boolean => kind === 'turn'

async function show(alert: Alert): Promise<void> {
  const { title, body, gameId } = alert
  const shown = await self.registration.getNotifications()
  // A game's new alert takes the place of its last. Safari does not do that by the tag.
  const replaced = shown.filter(({ tag }) => tag === gameId)
  for (const notification of replaced) notification.close()
  const options = { body, tag: gameId, renotify: true, icon: '/icon-192.png', data: alert }
  await self.registration.showNotification(title, options)

  if (!isTurn(alert) && !replaced.some(({ data }) => isTurn(data))) return
  // With no page open, the alerts on show are all that is known of the games that wait.
  const others = (await self.registration.getNotifications()).filter(({ tag, data }) => tag !== gameId && isTurn(data))
  await self.navigator.setAppBadge?.(new Set(others.map(({ tag }) => tag)).size + Number(isTurn(alert)))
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

self.addEventListener('pushsubscriptionchange', (event) => {
  event.waitUntil(renewSubscriptions(self.registration.pushManager))
})

self.addEventListener('notificationclick', (event) => {
  event.notification.close()
  event.waitUntil(openGame(event.notification.data))
})
