import { sendNotification, WebPushError, type PushSubscription, type VapidKeys } from 'web-push'
import type { GameEvent } from '../../engine/room/events'
import type { Clock } from '../../engine/room/rateLimit'
import { SEAT_FROM, type Alert } from '../../shared/alerts'
import { linksTo, seatInRematch, type Rematch } from '../../shared/games'
import type { GameWatcher } from '../host/games'
import type { HostedGame } from '../host/hostedGame'
import { describeError, type Logger } from '../host/logger'
import { hashOf } from '../host/seating'
import type { ServerSettings } from '../host/settings'
import type { Store } from '../storage/store'
import { loadOnce } from '../words/loadOnce'
import { LookingReports } from './lookingReports'
import { loadKeys } from './keys'
import { alertsForEvent, alertsForRematch, type SeatAlert } from './seatAlerts'
import { isPushService } from './pushServices'
import { Subscriptions, type SeatAddress, type Subscriber } from './subscriptions'

export interface AlertsOptions {
  settings: Pick<ServerSettings, 'pushHosts' | 'pushContact'>
  store(): Store
  clock: Clock
  logger: Logger
}

const PUSH_TIMEOUT_MS = 15_000
/** How long a push service keeps an alert for a device that is off. */
const KEPT_SECONDS = 7 * 24 * 3600
const GONE_STATUSES = [404, 410]

/** Tells players who are away what has happened in their games. No game ever waits for a push service. */
export class Alerts implements GameWatcher {
  readonly lookingReports: LookingReports
  readonly keys: () => Promise<VapidKeys>
  readonly #options: AlertsOptions
  readonly #subscriptions: Subscriptions

  constructor(options: AlertsOptions) {
    this.#options = options
    this.#subscriptions = new Subscriptions(options.store)
    this.lookingReports = new LookingReports(options.clock)
    this.keys = loadOnce<void, VapidKeys>(() => loadKeys(options.store()))
  }

  subscribe(address: SeatAddress, token: string, subscription: PushSubscription): Promise<void> {
    const at = this.#options.clock.now()
    return this.#subscriptions.add(address, {
      subscription,
      tokenHash: hashOf(token),
      subscribedIn: address.gameId,
      at,
    })
  }

  unsubscribe(address: SeatAddress, endpoint: string): Promise<void> {
    return this.#subscriptions.remove(address, ({ subscription }) => subscription.endpoint === endpoint)
  }

  /** The room has not applied the event yet, so its state is still the one from before it. */
  onStored(game: HostedGame, event: GameEvent): void {
    const before = game.room.state
    void this.#logFailure(game, async () => {
      await game.room.settled()
      if (event.type === 'freed') await this.#subscribersOf(game, event.seat)
      this.#tell(game, alertsForEvent(before, game.room.state, event))
    })
  }

  async onRematch(game: HostedGame, rematch: Rematch): Promise<void> {
    const { state } = game.room
    await this.#logFailure(game, async () => {
      for (const seat of state.seats.keys()) {
        const next = { gameId: rematch.id, seat: seatInRematch(seat, state.seats.length) }
        for (const subscriber of await this.#subscribersOf(game, seat)) await this.#subscriptions.add(next, subscriber)
      }
    })
    this.#tell(game, alertsForRematch(state, rematch))
  }

  /** Drops those whose token has lost the seat. */
  async #subscribersOf({ id, room }: HostedGame, seat: number): Promise<Subscriber[]> {
    const occupant = room.state.seats[seat]!
    if (occupant.kind !== 'human') return []
    const isUnseated = ({ tokenHash }: Subscriber): boolean =>
      ![occupant.tokenHash, occupant.guestTokenHash].includes(tokenHash)
    const subscribers = await this.#subscriptions.of({ gameId: id, seat })
    if (subscribers.some(isUnseated)) await this.#subscriptions.remove({ gameId: id, seat }, isUnseated)
    return subscribers.filter((subscriber) => !isUnseated(subscriber))
  }

  #tell(game: HostedGame, seatAlerts: SeatAlert[]): void {
    for (const seatAlert of seatAlerts.filter(({ seat }) => !this.lookingReports.isLooking(game, seat))) {
      void this.#logFailure(game, async () => {
        for (const subscriber of await this.#subscribersOf(game, seatAlert.seat)) {
          void this.#logFailure(game, () => this.#push(game.id, seatAlert, subscriber))
        }
      })
    }
  }

  async #push(
    gameId: string,
    { seat, ...seatAlert }: SeatAlert,
    { subscription, subscribedIn }: Subscriber,
  ): Promise<void> {
    const { pushHosts, pushContact } = this.#options.settings
    // The host may have been removed from the settings since the device subscribed.
    if (!isPushService(subscription.endpoint, pushHosts)) return
    const alert: Alert = { ...seatAlert, gameId, url: `${linksTo('', gameId).url}?${SEAT_FROM}=${subscribedIn}` }
    try {
      await sendNotification(subscription, JSON.stringify(alert), {
        vapidDetails: { subject: pushContact, ...(await this.keys()) },
        TTL: KEPT_SECONDS,
        urgency: 'high',
        timeout: PUSH_TIMEOUT_MS,
      })
    } catch (error) {
      if (!(error instanceof WebPushError)) throw error
      if (GONE_STATUSES.includes(error.statusCode)) return this.unsubscribe({ gameId, seat }, subscription.endpoint)
      throw new Error(`The push service answered ${error.statusCode}`, { cause: error })
    }
  }

  #logFailure({ id }: HostedGame, work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) =>
      this.#options.logger('warn', 'alert failed', { gameId: id, error: describeError(error) }),
    )
  }
}
