import { createHash, randomBytes } from 'node:crypto'
import type { NewGame, Offer } from '../../shared/games'
import type { Occupant } from '../../engine/room/events'
import { seatNames } from '../../engine/room/names'
import { isYetToMove, type RoomState } from '../../engine/room/roomState'

const TOKEN_BYTES = 16

export function newToken(): string {
  return randomBytes(TOKEN_BYTES).toString('hex')
}

/** Only hashes are stored, so a copy of the logs opens no seat. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex')
}

/** Follows from the host's token, so the host can have it again on any device, and it need not be stored. */
export function invitationFrom(hostToken: string): string {
  return hashOf(`invitation of ${hostToken}`).slice(0, 2 * TOKEN_BYTES)
}

export function isInvitationTo({ invitationHashes }: RoomState, invitation: string): boolean {
  return invitationHashes.includes(hashOf(invitation))
}

/** A new game's seats, and the token of each person's. */
export function arrangeSeats({ language, seats: kinds, level, names }: NewGame): {
  seats: Occupant[]
  tokens: (string | null)[]
} {
  const tokens = kinds.map((kind) => (kind === 'human' ? newToken() : null))
  const seats = seatNames(language, kinds, names ?? []).map((name, seat): Occupant => {
    const token = tokens[seat]
    return token ? { kind: 'human', name, tokenHash: hashOf(token) } : { kind: 'bot', name, level }
  })
  return { seats, tokens }
}

/** One token opens a seat: the one that it was made with, until a guest claims it by invitation. */
export function tokenHashOf(occupant: Occupant): string | undefined {
  return occupant.kind === 'human' ? (occupant.guestTokenHash ?? occupant.tokenHash) : undefined
}

export function seatWithToken(seats: readonly Occupant[], token: string): number | undefined {
  const hash = hashOf(token)
  const index = seats.findIndex((seat) => tokenHashOf(seat) === hash)
  return index < 0 ? undefined : index
}

function peopleAt({ seats }: RoomState): number[] {
  return [...seats.keys()].filter((seat) => seats[seat]!.kind === 'human')
}

/** The first person's. A game with no invitation, such as a rematch, has no host. */
export function hostSeat(state: RoomState): number | null {
  return state.invitationHashes.length > 0 ? (peopleAt(state)[0] ?? null) : null
}

/** The seats that are for the host's friends. */
export function invitedSeats(state: RoomState): number[] {
  return hostSeat(state) === null ? [] : peopleAt(state).slice(1)
}

function untakenSeats(state: RoomState): number[] {
  return invitedSeats(state).filter((seat) => state.lastSeen[seat] === null)
}

/** The seats that the invitation can still give. */
export function freeSeats(state: RoomState): number[] {
  return state.game.endBonuses ? [] : untakenSeats(state)
}

/** A rematch is for the same players, so every seat must have had one. */
export function allowsRematch(state: RoomState): boolean {
  return untakenSeats(state).length === 0 && state.declinedBy.length === 0
}

/** How a rematch has been answered. To sit down at it is to accept. */
export function offerOf(state: RoomState): Offer | null {
  const { offeredBy, declinedBy, lastSeen, seats } = state
  if (offeredBy === undefined) return null
  return {
    unansweredBy: peopleAt(state).filter((seat) => seat !== offeredBy && lastSeen[seat] === null),
    declinedBy: [...declinedBy],
    isCalledOff: declinedBy.length === seats.length - 1,
  }
}

/** The seats that the host can take back: sat in, but with no move made. */
export function freeableSeats(state: RoomState): number[] {
  return invitedSeats(state).filter((seat) => state.lastSeen[seat] !== null && isYetToMove(state, seat))
}

/** What a seat is called while nobody has named it. */
export function defaultName({ language, seats }: RoomState, seat: number): string {
  const kinds = seats.map(({ kind }) => kind)
  return seatNames(language, kinds)[seat]!
}
