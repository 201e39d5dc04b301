import { useLocalStorage } from '@vueuse/core'

const STORAGE_KEY = 'wordify-demo:alerts'
const FORMAT_VERSION = 1

type Choice = 'on' | 'off'

interface Seat {
  id: string
  token?: string
}

export interface AlertControls {
  isAvailable: Readonly<Ref<boolean>>
  /** For all of this browser's games. */
  isOn: Readonly<Ref<boolean>>
  /** Alerts could be had, and the visitor has said neither yes nor no. */
  isUndecided: Readonly<Ref<boolean>>
  /** The browser's own settings forbid alerts. */
  isBlocked: Readonly<Ref<boolean>>
  turnOn(): Promise<void>
  turnOff(): Promise<void>
}

async function currentSubscription(): Promise<PushSubscription | null | undefined> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription()
}

async function subscribe(): Promise<PushSubscription> {
  const { publicKey } = await $fetch<{ publicKey: string }>('/api/alerts/key', { timeout: REQUEST_TIMEOUT_MS })
  const { pushManager } = await navigator.serviceWorker.ready
  const request = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
  return request().catch(async (error: DOMException) => {
    // The browser holds a subscription for keys that the server no longer has.
    if (error.name !== 'InvalidStateError') throw error
    await (await currentSubscription())?.unsubscribe()
    return request()
  })
}

function tell({ id, token }: Seat, method: 'POST' | 'DELETE', subscription: PushSubscription): Promise<unknown> {
  const request = { method, query: { token }, body: subscription.toJSON(), timeout: REQUEST_TIMEOUT_MS }
  return $fetch<unknown>(`/api/games/${id}/alerts`, request)
}

/** This browser's alerts, from a seat in a game with another person. Once on, each such game that opens joins in. */
export function useTurnAlerts(here: Required<Seat>, isConnected: Readonly<Ref<boolean>>): AlertControls {
  useLookingReports(here.id, here.token, isConnected)
  const recentGames = useRecentGamesStore()
  // Known once mounted, so that the first render matches the server's.
  const isAvailable = ref(false)
  const stored = useLocalStorage<{ version?: number; choice?: Choice }>(STORAGE_KEY, {}, { writeDefaults: false })
  const permission = ref<NotificationPermission>()
  const choose = (choice: Choice): void => void (stored.value = { version: FORMAT_VERSION, choice })
  const choice = computed(() => {
    const chosen = stored.value?.version === FORMAT_VERSION ? stored.value.choice : undefined
    return chosen === 'on' && permission.value !== 'granted' ? undefined : chosen
  })
  const isBlocked = computed(() => permission.value === 'denied')

  const otherSeats = (): Seat[] =>
    recentGames.games
      .filter(({ id, seats, hasEnded }) => id !== here.id && !hasEnded && hasSeveralPeople(seats))
      .map((game) => ({ id: game.id, token: ownTokenOf(game) }))
      .filter(({ token }) => token)

  async function join(others: Seat[]): Promise<void> {
    const subscription = await subscribe()
    await tell(here, 'POST', subscription)
    // One that fails joins when it is next opened.
    await Promise.allSettled(others.map((seat) => tell(seat, 'POST', subscription)))
  }

  onMounted(() => {
    isAvailable.value = 'PushManager' in window && 'Notification' in window
    if (!isAvailable.value) return
    permission.value = Notification.permission
    // If this fails, the subscription that the server has still stands.
    if (choice.value === 'on') join([]).catch(() => {})
  })

  return {
    isAvailable,
    isOn: computed(() => choice.value === 'on'),
    isUndecided: computed(() => isAvailable.value && !choice.value && !isBlocked.value),
    isBlocked,
    async turnOn() {
      permission.value = await Notification.requestPermission()
      if (permission.value !== 'granted') return
      await join(otherSeats())
      choose('on')
    },
    async turnOff() {
      choose('off')
      const subscription = await currentSubscription()
      if (!subscription) return
      // A game that is not told learns it from the push service's 410.
      await subscription.unsubscribe()
      await Promise.allSettled([here, ...otherSeats()].map((seat) => tell(seat, 'DELETE', subscription)))
    },
  }
}
