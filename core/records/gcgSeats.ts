import type { Seat } from '../game/game'
import { isEndOfGame, type RecordTurn } from './record'
import { isMove } from './recordGame'

/** Which of the `seats` that share a nickname a line belongs to. Moves go in turn, and other lines follow a total. */
export function seatAmong(seats: readonly Seat[], turn: RecordTurn, earlier: readonly RecordTurn[]): Seat {
  if (seats.length === 1) return seats[0]!
  const mover = earlier.findLast(isMove)?.seat ?? -1
  if (isMove(turn)) return seats.find((seat) => seat > mover) ?? seats[0]!
  if (turn.type === 'challengedOff') return mover
  const totalOf = (seat: Seat): number => earlier.findLast((line) => line.seat === seat)?.total ?? 0
  const fitting = seats.filter((seat) => totalOf(seat) + turn.score === turn.total)
  const likely = fitting.length ? fitting : seats
  const isLikeliest = (seat: Seat): boolean =>
    turn.type === 'endPenalty' ? !earlier.some((line) => line.seat === seat && isEndOfGame(line)) : seat === mover
  return likely.find(isLikeliest) ?? likely[0]!
}
