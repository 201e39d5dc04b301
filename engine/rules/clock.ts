// Times are in milliseconds, and `now` is always given, so that a log replays to the same clocks.
import { OVERTIME_PENALTY } from '../../core/game/rules'
import { seatsInPlay, takesTurn } from '../../core/game/turnOrder'
import type { PlayerClock } from '../../core/game/types'
import { MINUTE, seatToMove, withPoints, type Match } from './match'

/** The seat that is being charged. Each player's first turn is free, as an invitation may still be on its way. */
function runningSeat(game: Match): number | null {
  if (typeof game.clock?.since !== 'number' || game.endBonuses) return null
  const seat = seatToMove(game)
  return game.turns.some((turn) => turn.seat === seat && takesTurn(turn)) ? seat : null
}

function withTime(game: Match, seat: number, added: number): Match {
  const { remainingMs, since } = game.clock!
  return { ...game, clock: { since, remainingMs: remainingMs.with(seat, remainingMs[seat]! + added) } }
}

/** When the player to move loses on time, or `null` while no clock is running. */
export function deadlineOf(game: Match): number | null {
  const seat = runningSeat(game)
  if (seat === null) return null
  const { remainingMs, since } = game.clock!
  return since! + remainingMs[seat]! + Math.round((game.rules.clock!.overtimeMinutes ?? 0) * MINUTE)
}

/** What the player to move has left, even on a free first turn: `Infinity` in a game with no clock. */
export function msLeftToMove(game: Match, now: number): number {
  const deadline = deadlineOf(game)
  return deadline === null ? (game.clock?.remainingMs[seatToMove(game)] ?? Infinity) : deadline - now
}

/** Takes the time up to `now` from the player to move. A system clock that has gone back gives no time to anyone. */
export function chargeTime(game: Match, now: number): Match {
  if (typeof game.clock?.since !== 'number') return game
  const seat = runningSeat(game)
  const spent = Math.max(0, Math.min(now, deadlineOf(game) ?? now) - game.clock.since)
  const charged = seat === null ? game : withTime(game, seat, -spent)
  return { ...charged, clock: { ...charged.clock!, since: now } }
}

export function stopClock(game: Match, now: number): Match {
  return game.clock ? { ...game, clock: { ...chargeTime(game, now).clock!, since: null } } : game
}

export function startClock(game: Match, now: number): Match {
  return game.clock?.since === null ? { ...game, clock: { ...game.clock, since: now } } : game
}

/** `after`, with the increment for the mover if they have taken their turn since `before`. */
export function withIncrement(before: Match, after: Match): Match {
  const increment = Math.round((after.rules.clock?.incrementSeconds ?? 0) * 1000)
  const turn = after.turns.slice(before.turns.length).find(takesTurn)
  return turn && increment ? withTime(after, turn.seat, increment) : after
}

export function withTimePenalties(game: Match): Match {
  return seatsInPlay(game.turns, game.racks.length).reduce((penalised, seat) => {
    const minutes = Math.ceil(-(game.clock?.remainingMs[seat] ?? 0) / MINUTE)
    return minutes > 0
      ? withPoints(penalised, { type: 'timePenalty', seat, score: -minutes * OVERTIME_PENALTY })
      : penalised
  }, game)
}

/** By seat, as they stand at `now`. */
export function clocksAt(game: Match, now: number): PlayerClock[] | undefined {
  const running = runningSeat(game)
  return chargeTime(game, now).clock?.remainingMs.map((remainingMs, seat) => ({
    remainingMs,
    isRunning: seat === running,
  }))
}
