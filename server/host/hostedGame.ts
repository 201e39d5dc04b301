import pLimit from 'p-limit'
import type { Rematch, TakenSeat } from '../../shared/games'
import type { Client, Room, RoomConnection } from '../../engine/room/room'
import { Refusal } from '../../engine/rules/refusal'
import {
  allowsRematch,
  defaultName,
  freeSeats,
  hashOf,
  hostSeat,
  invitationFrom,
  invitedSeats,
  isInvitationTo,
  newToken,
  offerOf,
  seatWithToken,
} from './seating'
import { Unavailable } from './unavailable'

/** `stale`: its log may hold events that it has not read. */
export type ClosingReason = 'idle' | 'stale' | 'stopping'

/** Each new name is an event in the log. */
const MAX_SEAT_CHANGES = 200

function refuseAsConflict(error: unknown): never {
  throw error instanceof Refusal ? new Unavailable(409, error.message) : error
}

export const MAX_WATCHERS = 100

/** A game in memory: its room, and what the server adds round one. */
export class HostedGame {
  readonly #oneAtATime = pLimit(1)
  readonly #closingListeners = new Set<(reason: ClosingReason) => void>()
  #closedFor?: ClosingReason
  #watcherCount = 0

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
    this.room.close()
    for (const listener of this.#closingListeners) listener(reason)
    this.#closingListeners.clear()
  }

  /** Joins the room with no seat, or gives a 503 if it has too many watchers. */
  watch(client: Omit<Client, 'seat'>): RoomConnection {
    if (this.#watcherCount >= MAX_WATCHERS)
      throw new Unavailable(503, `Too many watchers: the limit is ${MAX_WATCHERS} in a game.`)
    const { receive, leave } = this.room.join({ ...client, seat: null })
    this.#watcherCount++
    return { receive, leave: () => leave().then(() => void this.#watcherCount--) }
  }

  /** The seat that a token opens, or a 403. */
  seatOf(token: string | null): number {
    const seat = token === null ? undefined : seatWithToken(this.room.state.seats, token)
    if (seat === undefined) throw new Unavailable(403, 'That link is not for a seat in this game.')
    return seat
  }

  /** Acts in a token's seat, which cannot be freed meanwhile. */
  inSeat<Result>(token: string | null, act: (seat: number) => Result | Promise<Result>): Promise<Result> {
    return this.#oneAtATime(() => act(this.seatOf(token)))
  }

  /** Gives the first free seat. The same `token` gets the same seat again, so a lost reply costs none. */
  takeSeat(invitation: string, name: string, token = newToken()): Promise<TakenSeat> {
    return this.#oneAtATime(async () => {
      await this.room.settled()
      const { state } = this.room
      if (!isInvitationTo(state, invitation)) throw new Unavailable(403, 'That invitation is not to this game.')
      const own = seatWithToken(state.seats, token)
      if (own !== undefined) return { seat: own, token }
      if (state.game.endBonuses) throw new Unavailable(409, 'The game has ended.')
      const [seat] = freeSeats(state)
      if (seat === undefined) throw new Unavailable(409, 'Every seat is taken.')
      await this.room.nameSeat(seat, name, hashOf(token))
      return { seat, token }
    })
  }

  rename(token: string | null, name: string): Promise<string> {
    return this.inSeat(token, async (seat) => {
      this.#checkSeatChanges()
      await this.room.nameSeat(seat, name)
      return this.room.state.seats[seat]!.name
    })
  }

  /** A game that was stored with a random invitation gains the host's as a second one. */
  invitationFor(token: string | null): Promise<string> {
    return this.#asHost(token, async (seat) => {
      const invitation = invitationFrom(token!)
      if (!isInvitationTo(this.room.state, invitation)) await this.room.addInvitation(seat, hashOf(invitation))
      return invitation
    })
  }

  /** Gives a friend's seat back to the invitation. A seat that is free already stays as it is. */
  freeSeat(token: string | null, seat: number): Promise<void> {
    return this.#asHost(token, async () => {
      await this.room.settled()
      const { state } = this.room
      if (!invitedSeats(state).includes(seat)) throw new Unavailable(400, "seat must be a friend's seat.")
      if (freeSeats(state).includes(seat)) return
      this.#checkSeatChanges()
      await this.room.freeSeat(seat, defaultName(state, seat)).catch(refuseAsConflict)
    })
  }

  /** The first to ask has it made and offered to the others. Everyone after gets that one. */
  askForRematch(create: () => Promise<Rematch>): Promise<Rematch> {
    return this.#oneAtATime(async () => {
      if (!this.room.state.game.endBonuses) throw new Unavailable(409, 'The game has not ended.')
      if (!this.rematch) {
        if (!allowsRematch(this.room.state)) throw new Unavailable(409, 'A seat of this game had no player.')
        this.rematch = await create()
        await this.room.announce({ command: 'rematch', payload: this.rematch })
      }
      return this.rematch
    })
  }

  /** Says no to this game, which is a rematch. Any others play on. Saying it twice changes nothing. */
  decline(token: string | null): Promise<void> {
    return this.inSeat(token, async (seat) => {
      const { offeredBy = seat, declinedBy } = this.room.state
      if (offeredBy === seat) throw new Unavailable(409, 'This game was not offered to you.')
      if (declinedBy.includes(seat)) return
      await this.room.decline(seat).catch(refuseAsConflict)
      await this.room.announce({ command: 'offer', payload: offerOf(this.room.state) })
    })
  }

  #asHost<Result>(token: string | null, act: (seat: number) => Promise<Result>): Promise<Result> {
    return this.inSeat(token, (seat) => {
      if (seat !== hostSeat(this.room.state)) throw new Unavailable(403, 'Only the host can do that.')
      return act(seat)
    })
  }

  #checkSeatChanges(): void {
    if (this.room.state.seatChanges < MAX_SEAT_CHANGES) return
    throw new Unavailable(429, `Too many changes of name or seat: the limit is ${MAX_SEAT_CHANGES} in a game.`)
  }
}
