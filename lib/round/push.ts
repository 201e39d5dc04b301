import { shallowRef, type Ref } from 'vue'
import { withStorage } from '../../layers/wordify/browser/storage/withStorage'
import { post, SITE } from './site'

/** `settled` leaves nothing to offer: the browser is subscribed, refuses, or cannot be. */
export type PushState = 'settled' | 'off' | 'subscribing' | 'failed'

export interface TurnAlerts {
  state: Readonly<Ref<PushState>>
  /** Whether the banner is wanted. Without it, the list of notifications still has the offer. */
  isOffered: Readonly<Ref<boolean>>
  /** Registers the site's worker, and subscribes if that needs no question. */
  start(): Promise<void>
  /** Browsers ask for permission only during a press. */
  turnOn(): Promise<void>
  dismiss(): void
}

/** The site's own view uses this key too. */
const DISMISSED_KEY = 'wordify_push_dismissed'

function bytesOf(base64url: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0))
}

async function subscribe(pushManager: PushManager, key: string): Promise<void> {
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(key) })
  const { endpoint, keys, expirationTime: expiry } = subscription.toJSON()
  // The browser gives milliseconds, which the site refuses.
  const expirationTime = expiry ? new Date(expiry).toISOString() : null
  try {
    await post(SITE.pushSubscriptions, { endpoint, p256dh: keys?.p256dh, auth: keys?.auth, expirationTime })
  } catch (error) {
    // Every later visit would take a subscription that the site never heard of for a working one.
    await subscription.unsubscribe()
    throw error
  }
}

/** Web push, by which the site tells a player of their turn. With no `key` it does nothing. */
export function createTurnAlerts(key: string | null): TurnAlerts {
  const state = shallowRef<PushState>('settled')
  const isOffered = shallowRef(false)
  let pushManager: PushManager

  async function turnOn(): Promise<void> {
    if (state.value === 'subscribing') return
    state.value = 'subscribing'
    try {
      const permission = Notification.permission === 'granted' ? 'granted' : await Notification.requestPermission()
      if (permission === 'granted') await subscribe(pushManager, key!)
      state.value = permission === 'default' ? 'off' : 'settled'
      isOffered.value = false
    } catch {
      state.value = 'failed'
    }
  }

  async function start(): Promise<void> {
    if (!key || !navigator.serviceWorker || !window.PushManager || !window.Notification) return
    try {
      await navigator.serviceWorker.register(SITE.serviceWorker)
      pushManager = (await navigator.serviceWorker.ready).pushManager
      if ((await pushManager.getSubscription()) || Notification.permission === 'denied') return
    } catch {
      // A private window may have the interfaces and refuse their use.
      return
    }
    if (Notification.permission === 'granted') return turnOn()
    state.value = 'off'
    isOffered.value = !withStorage((storage) => storage.getItem(DISMISSED_KEY))
  }

  function dismiss(): void {
    isOffered.value = false
    withStorage((storage) => storage.setItem(DISMISSED_KEY, '1'))
  }

  return { state, isOffered, start, turnOn, dismiss }
}
