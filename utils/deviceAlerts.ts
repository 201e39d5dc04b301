import type { Alert } from '#shared/alerts'

export async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription()
}

/** Takes alerts out of the device's notifications. Safari on an iPhone has none outside an installed app. */
export async function closeAlerts(isOutdated: (alert: Alert) => boolean): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration()
  for (const shown of (await registration?.getNotifications?.()) ?? []) if (isOutdated(shown.data)) shown.close()
}

/** For a rematch that the visitor has answered: its offer, and its own alert too if they will not play it. */
export function closeOfferAlerts(finishedId: string, rematchId: string, answer: 'accepted' | 'closed'): void {
  closeAlerts(({ gameId }) => gameId === finishedId || (gameId === rematchId && answer === 'closed')).catch(
    console.warn,
  )
}

/** For a game that leaves this browser's list. */
export async function endAlerts(id: string, token: string | undefined): Promise<void> {
  await closeAlerts(({ gameId }) => gameId === id)
  const subscription = await currentSubscription()
  if (!token || !subscription) return
  const { unsubscribeSeat } = await import('#shared/subscribedSeats')
  await unsubscribeSeat({ id, token }, subscription)
}

/** Tells the server of the games that were removed while it could not be reached. */
export async function finishEndingAlerts(): Promise<void> {
  const subscription = await currentSubscription()
  if (subscription) await (await import('#shared/subscribedSeats')).retryUnsubscribing(subscription)
}
