import { EMPTY_BOARD, type Board } from '../../core/game/board'
import type { PastMove, ScoredMove } from '../../core/game/game'
import type { Rules } from '../../core/game/rules'
import { RACK_SIZE } from '../../core/game/tiles'
import { seatsInPlay, seatToMoveAfter } from '../../core/game/turnOrder'
import type { Tile } from '../../core/game/types'

export const MINUTE = 60_000

/** The bag's new order with `returned` in it, after an exchange, a resignation or a challenge. Any replacements are first. */
export type Reshuffle = (bag: readonly Tile[], returned: readonly Tile[]) => readonly Tile[]

export interface MatchClock {
  /** By seat, as of `since`. */
  remainingMs: readonly number[]
  /** From when the player to move is being charged, or `null` while the clock is stopped. */
  since: number | null
}

/** Everything about a game, including the racks and the bag, as plain data. */
export interface Match {
  rules: Rules
  board: Board
  /** Drawn from the front. */
  bag: readonly Tile[]
  racks: readonly (readonly Tile[])[]
  scores: readonly number[]
  turns: readonly ScoredMove[]
  /** Set when the game ends, and then included in `scores`. */
  endBonuses: readonly number[] | null
  /** Only in a game with a clock. */
  clock?: MatchClock
}

export function deal(bag: readonly Tile[], seatCount: number, rules: Rules, now = 0): Match {
  const racks = Array.from({ length: seatCount }, (_, seat) => bag.slice(seat * RACK_SIZE, (seat + 1) * RACK_SIZE))
  const scores = racks.map(() => 0)
  const clock = rules.clock && { remainingMs: racks.map(() => Math.round(rules.clock!.minutes * MINUTE)), since: now }
  return {
    ...(clock && { clock }),
    rules,
    board: EMPTY_BOARD,
    bag: bag.slice(seatCount * RACK_SIZE),
    racks,
    scores,
    turns: [],
    endBonuses: null,
  }
}

export function seatToMove({ turns, racks }: Match): number {
  return seatToMoveAfter(turns, racks.length)
}

/** `after`, with the move that led to it from `before` in its history. */
export function withTurn(before: Match, after: Match, move: PastMove, exchanged?: readonly Tile[]): Match {
  const own = { rack: before.racks[move.seat]!, exchanged }
  const turn = { ...move, own, scores: after.scores, tilesRemaining: after.bag.length }
  return { ...after, turns: [...before.turns, turn] }
}

/** A row that adds points to a seat, or takes them away. */
export function withPoints(game: Match, row: Omit<PastMove, 'words'>): Match {
  const scores = game.scores.with(row.seat, game.scores[row.seat]! + row.score)
  return withTurn(game, { ...game, scores }, { ...row, words: [] })
}

/** Whoever resigned has an empty rack too, but did not go out. */
export function seatThatWentOut({ racks, turns }: Match): number | null {
  return seatsInPlay(turns, racks.length).find((seat) => !racks[seat]!.length) ?? null
}
