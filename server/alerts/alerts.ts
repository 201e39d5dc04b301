import { setTimeout as wait } from 'node:timers/promises'
import { sendNotification, WebPushError, type PushSubscription, type VapidKeys } from 'web-push'
import type { GameEvent } from '../../engine/room/events'
import { isDeclining } from '../../engine/room/roomState'
import type { Clock } from '../../engine/room/rateLimit'
import { SEAT_FROM, type Alert } from '../../shared/alerts'
import { linksTo, seatInRematch, type Rematch } from '../../shared/games'
import type { GameWatcher } from '../host/games'
import type { HostedGame } from '../host/hostedGame'
import { describeError, type Logger } from '../host/logger'
import { hashOf, tokenHashOf } from '../host/seating'
import type { ServerSettings } from '../host/settings'
import type { Store } from '../storage/store'
import { loadOnce } from '../words/loadOnce'
import { defaultContact, describeRefusal, retryDelayMs } from './delivery'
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
const TOPIC_LENGTH = 32

const seatKey = (gameId: string, seat: number | null): string => `${gameId} ${seat}`

/** Tells players who are away what has happened in their games. No game ever waits for a push service. */
export class Alerts implements GameWatcher {
  readonly lookingReports: LookingReports
  readonly keys: () => Promise<VapidKeys>
  readonly #options: AlertsOptions
  readonly #subscriptions: Subscriptions
  /** By seat, the alert that is being sent, until a newer one or the player's own act outdates it. */
  readonly #current = new Map<string, SeatAlert>()

  constructor(options: AlertsOptions) {
    this.#options = options
    this.#subscriptions = new Subscriptions(options.store)
    this.lookingReports = new LookingReports(options.clock)
    this.keys = loadOnce<void, VapidKeys>(() => loadKeys(options.store()))
  }

  subscribe(address: SeatAddress, token: string, subscription: PushSubscription, site: string): Promise<void> {
    const at = this.#options.clock.now()
    return this.#subscriptions.add(address, {
      subscription,
      tokenHash: hashOf(token),
      subscribedIn: address.gameId,
      site,
      at,
    })
  }

  unsubscribe(address: SeatAddress, endpoint: string): Promise<void> {
    return this.#subscriptions.remove(address, ({ subscription }) => subscription.endpoint === endpoint)
  }

  /** The room has not applied the event yet, so its state is still the one from before it. */
  onStored(game: HostedGame, event: GameEvent): void {
    const before = game.room.state
    if ('seat' in event) this.#current.delete(seatKey(game.id, event.seat))
    void this.#logFailure(game, async () => {
      await game.room.settled()
      if ('seat' in event && (event.type === 'freed' || isDeclining(event))) await this.#subscribersOf(game, event.seat)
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

  /** Drops those whose token has lost the seat, or who have declined the game. */
  async #subscribersOf({ id, room }: HostedGame, seat: number): Promise<Subscriber[]> {
    const occupant = room.state.seats[seat]!
    if (occupant.kind !== 'human') return []
    const isUnseated = ({ tokenHash }: Subscriber): boolean =>
      tokenHash !== tokenHashOf(occupant) || room.state.declinedBy.includes(seat)
    const subscribers = await this.#subscriptions.of({ gameId: id, seat })
    if (subscribers.some(isUnseated)) await this.#subscriptions.remove({ gameId: id, seat }, isUnseated)
    return subscribers.filter((subscriber) => !isUnseated(subscriber))
  }

  #tell(game: HostedGame, seatAlerts: SeatAlert[]): void {
    for (const seatAlert of seatAlerts) {
      const key = seatKey(game.id, seatAlert.seat)
      this.#current.delete(key)
      if (this.lookingReports.isLooking(game, seatAlert.seat)) continue
      this.#current.set(key, seatAlert)
      void this.#logFailure(game, async () => {
        const subscribers = await this.#subscribersOf(game, seatAlert.seat)
        await Promise.all(subscribers.map((one) => this.#logFailure(game, () => this.#deliver(game, seatAlert, one))))
      }).then(() => this.#current.get(key) === seatAlert && this.#current.delete(key))
    }
  }

  /** A busy service is tried once more, when it says, if the alert is still current and wanted. */
  async #deliver(game: HostedGame, seatAlert: SeatAlert, subscriber: Subscriber): Promise<void> {
    const { seat } = seatAlert
    const { endpoint } = subscriber.subscription
    try {
      await this.#push(game.id, seatAlert, subscriber).catch(async (error: unknown) => {
        const delayMs = retryDelayMs(error, this.#options.clock.now())
        if (delayMs === undefined) throw error
        await wait(delayMs, undefined, { ref: false })
        const subscribers = await this.#subscriptions.of({ gameId: game.id, seat })
        const isWanted = subscribers.some(({ subscription }) => subscription.endpoint === endpoint)
        const isCurrent = this.#current.get(seatKey(game.id, seat)) === seatAlert
        if (isWanted && isCurrent) await this.#push(game.id, seatAlert, subscriber)
      })
    } catch (error) {
      if (!(error instanceof WebPushError)) throw error
      if (GONE_STATUSES.includes(error.statusCode)) return this.unsubscribe({ gameId: game.id, seat }, endpoint)
      throw new Error(describeRefusal(error), { cause: error })
    }
  }

  async #push(gameId: string, { kind, title, body }: SeatAlert, subscriber: Subscriber): Promise<void> {
    const { subscription, subscribedIn, site } = subscriber
    const { pushHosts, pushContact = defaultContact(site) } = this.#options.settings
    // The host may have been removed from the settings since the device subscribed.
    if (!isPushService(subscription.endpoint, pushHosts)) return
    const url = `${linksTo('', gameId).url}?${SEAT_FROM}=${subscribedIn}`
    await sendNotification(subscription, JSON.stringify({ kind, title, body, gameId, url } satisfies Alert), {
      vapidDetails: { subject: pushContact, ...(await this.keys()) },
      TTL: KEPT_SECONDS,
      urgency: 'high',
      // An alert replaces a waiting one of its topic. The service can read that, and a game's id would let it watch.
      topic: hashOf(gameId).slice(0, TOPIC_LENGTH),
      timeout: PUSH_TIMEOUT_MS,
    })
  }

  #logFailure({ id }: HostedGame, work: () => Promise<void>): Promise<void> {
    return work().catch((error: unknown) =>
      this.#options.logger('warn', 'alert failed', { gameId: id, error: describeError(error) }),
    )
  }
}
