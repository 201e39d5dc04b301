import { clear, createStore, del, set, values } from 'idb-keyval'

// The seats that this browser gets alerts for. They are in IndexedDB, as the service worker has no `localStorage`.

const FORMAT_VERSION = 1
const TIMEOUT_MS = 15_000
/** The seat has been freed, or the game is gone. */
const GONE_STATUSES = [403, 404]

export interface SeatToAlert {
  id: string
  token: string
}

interface SubscribedSeat extends SeatToAlert {
  version: number
  /** Its alerts are unwanted, and the server has yet to be told. */
  isLeaving?: boolean
}

const store = createStore('wordify-demo-alerts', 'seats')

async function subscribedSeats(): Promise<SubscribedSeat[]> {
  return (await values<SubscribedSeat>(store)).filter(({ version }) => version === FORMAT_VERSION)
}

async function tell(
  { id, token }: SeatToAlert,
  method: 'POST' | 'DELETE',
  subscription: PushSubscription,
): Promise<void> {
  const { ok, status } = await fetch(`/api/games/${id}/alerts?${new URLSearchParams({ token })}`, {
    method,
    body: JSON.stringify(subscription),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  })
  if (GONE_STATUSES.includes(status) || (ok && method === 'DELETE')) return del(id, store)
  if (!ok) throw new Error(`The server answered ${status}`)
}

export async function subscribeDevice(pushManager: PushManager): Promise<PushSubscription> {
  const answer = await fetch('/api/alerts/key', { signal: AbortSignal.timeout(TIMEOUT_MS) })
  const { publicKey } = (await answer.json()) as { publicKey: string }
  const request = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
  return request().catch(async (error: DOMException) => {
    // The browser holds a subscription for keys that the server no longer has.
    if (error.name !== 'InvalidStateError') throw error
    await (await pushManager.getSubscription())?.unsubscribe()
    return request()
  })
}

export async function subscribeSeat(seat: SeatToAlert, subscription: PushSubscription): Promise<void> {
  await set(seat.id, { version: FORMAT_VERSION, ...seat }, store)
  await tell(seat, 'POST', subscription)
}

/** If the server cannot be told now, `retryUnsubscribing` tells it later. */
export async function unsubscribeSeat(seat: SeatToAlert, subscription: PushSubscription): Promise<void> {
  await set(seat.id, { version: FORMAT_VERSION, ...seat, isLeaving: true }, store)
  await tell(seat, 'DELETE', subscription)
}

export async function retryUnsubscribing(subscription: PushSubscription): Promise<void> {
  const leaving = (await subscribedSeats()).filter(({ isLeaving }) => isLeaving)
  await Promise.allSettled(leaving.map((seat) => tell(seat, 'DELETE', subscription)))
}

/** For when the push service has ended the browser's subscription. A seat that fails joins when it is next opened. */
export async function renewSubscriptions(pushManager: PushManager): Promise<void> {
  const wanted = (await subscribedSeats()).filter(({ isLeaving }) => !isLeaving)
  if (wanted.length === 0) return
  const subscription = await subscribeDevice(pushManager)
  await Promise.allSettled(wanted.map((seat) => tell(seat, 'POST', subscription)))
}

export function forgetSubscribedSeats(): Promise<void> {
  return clear(store)
}
