import { useStorage } from '@vueuse/core'
import type { SeatToAlert } from '#shared/subscribedSeats'

const STORAGE_KEY = 'wordify-demo:alerts'
const FORMAT_VERSION = 1

type Choice = 'on' | 'off'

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

/** Most visitors never turn alerts on. */
const loadSubscribing = (): Promise<typeof import('#shared/subscribedSeats')> => import('#shared/subscribedSeats')

/** This browser's alerts, from a seat in a game with another person. Once on, each such game that opens joins in. */
export function useTurnAlerts(here: SeatToAlert, isConnected: Readonly<Ref<boolean>>): AlertControls {
  useLookingReports(here.id, here.token, isConnected)
  const recentGames = useRecentGamesStore()
  // Known once mounted, so that the first render matches the server's.
  const isAvailable = ref(false)
  // `useLocalStorage` throws where the browser blocks storage. This has the same default, and does not.
  const stored = useStorage<{ version?: number; choice?: Choice }>(STORAGE_KEY, {}, undefined, { writeDefaults: false })
  const permission = ref<NotificationPermission>()
  const choose = (choice: Choice): void => void (stored.value = { version: FORMAT_VERSION, choice })
  const choice = computed(() => {
    const chosen = stored.value?.version === FORMAT_VERSION ? stored.value.choice : undefined
    return chosen === 'on' && permission.value !== 'granted' ? undefined : chosen
  })
  const isBlocked = computed(() => permission.value === 'denied')

  const otherSeats = (): SeatToAlert[] =>
    recentGames.games
      .filter(({ id, seats, hasEnded }) => id !== here.id && !hasEnded && hasSeveralPeople(seats))
      .map((game) => ({ id: game.id, token: ownTokenOf(game) }))
      .filter((seat): seat is SeatToAlert => seat.token !== undefined)

  async function join(others: SeatToAlert[]): Promise<void> {
    const { subscribeDevice, subscribeSeat } = await loadSubscribing()
    const subscription = await subscribeDevice((await navigator.serviceWorker.ready).pushManager)
    await subscribeSeat(here, subscription)
    // One that fails joins when it is next opened.
    await Promise.allSettled(others.map((seat) => subscribeSeat(seat, subscription)))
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
      const { forgetSubscribedSeats, unsubscribeSeat } = await loadSubscribing()
      await Promise.allSettled([here, ...otherSeats()].map((seat) => unsubscribeSeat(seat, subscription)))
      await forgetSubscribedSeats()
    },
  }
}
