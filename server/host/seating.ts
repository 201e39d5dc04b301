import { createHash, randomBytes } from 'node:crypto'
import type { Language, NewGame } from '../../shared/games'
import type { Occupant } from '../../engine/room/events'

const NAMES: Record<Language, Record<Occupant['kind'], string>> = {
  en: { human: 'Player', bot: 'Computer' },
  es: { human: 'Jugador', bot: 'Ordenador' },
}

/** Only hashes are stored, so a copy of the logs opens no seat. */
function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('hex')
}

/** A new game's seats, and the token of each person's. Names differ, since chat tells players apart by name. */
export function arrangeSeats({ language, seats: kinds, level }: NewGame): {
  seats: Occupant[]
  tokens: (string | null)[]
} {
  const tokens = kinds.map((kind) => (kind === 'human' ? randomBytes(16).toString('hex') : null))
  const hasOneComputer = kinds.filter((kind) => kind === 'bot').length === 1
  const { human, bot } = NAMES[language]
  const seats = tokens.map((token, index): Occupant =>
    token
      ? { kind: 'human', name: `${human} ${index + 1}`, tokenHash: hashOf(token) }
      : { kind: 'bot', name: hasOneComputer ? bot : `${bot} ${index + 1}`, level },
  )
  return { seats, tokens }
}

export function seatWithToken(seats: readonly Occupant[], token: string): number | undefined {
  const hash = hashOf(token)
  const index = seats.findIndex((seat) => seat.kind === 'human' && seat.tokenHash === hash)
  return index < 0 ? undefined : index
}
