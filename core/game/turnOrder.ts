// Who is still playing, and whose turn it is. A resignation takes no turn, so it may come at any time.

/** A game's moves, or a record's turns. */
type History = readonly { type: string; seat: number }[]

export function hasResigned(moves: History, seat: number | null): boolean {
  return moves.some((move) => move.type === 'resign' && move.seat === seat)
}

/** The seats that have not resigned, in order. With only one, the game is over. */
export function seatsInPlay(moves: History, seatCount: number): number[] {
  return [...Array(seatCount).keys()].filter((seat) => !hasResigned(moves, seat))
}

/** Whose turn it is after `moves`. */
export function seatToMoveAfter(moves: History, seatCount: number): number {
  const lastMover = moves.findLast(({ type }) => type !== 'resign')?.seat ?? -1
  const seats = seatsInPlay(moves, seatCount)
  return seats.find((seat) => seat > lastMover) ?? seats[0] ?? 0
}
