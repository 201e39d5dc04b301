import type { Clock } from '../../engine/room/rateLimit'
import { LOOKING_REPORT_MS } from '../../shared/alerts'
import type { HostedGame } from '../host/hostedGame'

/** Reports expire, because a device that goes to sleep never reports that it has stopped looking. */
const REPORT_LASTS_MS = 2.5 * LOOKING_REPORT_MS
const TABS_PER_SEAT = 16

interface TabInView {
  tab: string
  until: number
}

/** Who is looking at a game. A hidden tab keeps its socket, so pages say whether they are in view. */
export class LookingReports {
  readonly #reports = new WeakMap<HostedGame, TabInView[][]>()

  constructor(private readonly clock: Clock) {}

  report(game: HostedGame, seat: number, { tab, isLooking }: { tab: string; isLooking: boolean }): void {
    const bySeat = this.#reports.get(game) ?? []
    const others = (bySeat[seat] ?? []).filter((other) => other.tab !== tab).slice(1 - TABS_PER_SEAT)
    bySeat[seat] = isLooking ? [...others, { tab, until: this.clock.now() + REPORT_LASTS_MS }] : others
    this.#reports.set(game, bySeat)
  }

  /** A client that never reports is looking for as long as it is connected. */
  isLooking(game: HostedGame, seat: number): boolean {
    const tabs = this.#reports.get(game)?.[seat]
    return game.room.isConnected(seat) && (tabs?.some(({ until }) => until > this.clock.now()) ?? true)
  }
}
