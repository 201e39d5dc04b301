// Who is still playing, and whose turn it is. Not every row of a history is a turn: a resignation may come at any time.

/** A game's moves, or a record's turns. */
type History = readonly { type: string; seat: number }[]

const TURNS = ['boardMove', 'exchange', 'pass', 'lostChallenge']

export function takesTurn({ type }: { type: string }): boolean {
  return TURNS.includes(type)
}

/** A loss on time counts as a resignation. */
export function isResignation({ type }: { type: string }): boolean {
  return type === 'resign' || type === 'timeOut'
}

export function resignationOf(moves: History, seat: number | null): { type: 'resign' | 'timeOut' } | undefined {
  return moves.find(
    (move): move is History[0] & { type: 'resign' | 'timeOut' } => isResignation(move) && move.seat === seat,
  )
}

export function hasResigned(moves: History, seat: number | null): boolean {
  return !!resignationOf(moves, seat)
}

/** The seats that have not resigned, in order. With only one, the game is over. */
export function seatsInPlay(moves: History, seatCount: number): number[] {
  return [...Array(seatCount).keys()].filter((seat) => !hasResigned(moves, seat))
}

/** Whose turn it is after `moves`. */
export function seatToMoveAfter(moves: History, seatCount: number): number {
  const lastMover = moves.findLast(takesTurn)?.seat ?? -1
  const seats = seatsInPlay(moves, seatCount)
  return seats.find((seat) => seat > lastMover) ?? seats[0] ?? 0
}
