import pLimit from 'p-limit'
import type { Rematch, TakenSeat } from '../../shared/games'
import type { Room } from '../../engine/room/room'
import { freeSeats, hashOf, newToken, seatWithToken } from './seating'
import { Unavailable } from './unavailable'

/** `stale`: its log may hold events that it has not read. */
export type ClosingReason = 'idle' | 'stale' | 'stopping'

/** A game in memory: its room, and what the server adds round one. */
export class HostedGame {
  readonly #oneAtATime = pLimit(1)
  readonly #closingListeners = new Set<(reason: ClosingReason) => void>()
  #closedFor?: ClosingReason

  constructor(
    readonly id: string,
    readonly room: Room,
    readonly wordList: string,
    public rematch: Rematch | null,
  ) {}

  get closedFor(): ClosingReason | undefined {
    return this.#closedFor
  }

  /** Returns a way to stop listening. */
  onClosing(listener: (reason: ClosingReason) => void): () => void {
    if (this.#closedFor) listener(this.#closedFor)
    else this.#closingListeners.add(listener)
    return () => this.#closingListeners.delete(listener)
  }

  close(reason: ClosingReason): void {
    this.#closedFor = reason
    for (const listener of this.#closingListeners) listener(reason)
    this.#closingListeners.clear()
  }

  /** Gives the first free seat. The same `token` gets the same seat again, so a lost reply costs none. */
  takeSeat(invitation: string, name: string, token = newToken()): Promise<TakenSeat> {
    return this.#oneAtATime(async () => {
      await this.room.settled()
      const { table } = this.room
      if (hashOf(invitation) !== table.invitationHash)
        throw new Unavailable(403, 'That invitation is not to this game.')
      const own = seatWithToken(table.seats, token)
      if (own !== undefined) return { seat: own, token }
      const [seat] = freeSeats(table)
      if (seat === undefined) throw new Unavailable(409, 'Every seat is taken.')
      await this.room.nameSeat(seat, name, hashOf(token))
      return { seat, token }
    })
  }

  /** The first to ask has it made and offered to the others. Everyone after gets that one. */
  askForRematch(create: () => Promise<Rematch>): Promise<Rematch> {
    return this.#oneAtATime(async () => {
      if (!this.room.table.game.endBonuses) throw new Unavailable(409, 'The game has not ended.')
      if (!this.rematch) {
        this.rematch = await create()
        await this.room.announce({ command: 'rematch', payload: this.rematch })
      }
      return this.rematch
    })
  }
}
