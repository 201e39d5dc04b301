import { createHash, randomBytes } from 'node:crypto'
import type { NewGame } from '../../shared/games'
import type { Occupant } from '../../engine/room/events'
import { seatNames } from '../../engine/room/names'
import type { RoomState } from '../../engine/room/roomState'

export function newToken(): string {
  return randomBytes(16).toString('hex')
}

/** Only hashes are stored, so a copy of the logs opens no seat. */
export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex')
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

export function seatWithToken(seats: readonly Occupant[], token: string): number | undefined {
  const hash = hashOf(token)
  const index = seats.findIndex((seat) => seat.kind === 'human' && [seat.tokenHash, seat.guestTokenHash].includes(hash))
  return index < 0 ? undefined : index
}

/** The seats that the invitation can still give: people's, never sat in. The first person's is the host's own. */
export function freeSeats({ seats, lastSeen, invitationHash }: RoomState): number[] {
  if (!invitationHash) return []
  const people = [...seats.keys()].filter((seat) => seats[seat]!.kind === 'human')
  return people.slice(1).filter((seat) => lastSeen[seat] === null)
}
