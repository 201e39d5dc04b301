// How the chance to win went over a game for two.
import type { Seat } from '../../../../core/game/game'
import { isEndOfGame, type GameRecord } from '../../../../core/records/record'
import { positionsOf } from '../../../../core/records/recordPositions'
import type { Advice } from './advice'
import type { ReviewedTurn } from './review'

const EVEN = 0.5

export interface Chance {
  turn: ReviewedTurn
  /** Once its move is made. */
  after: number
  /** Had its best move been made. */
  afterBest: number
}

export interface TurningPoint {
  turn: ReviewedTurn
  /** For the player who made the move. */
  outcome: 'wonOn' | 'lostOn'
}

/** One seat's chance at each turn that has one. */
export function chancesFor(turns: readonly ReviewedTurn[], seat: Seat): Chance[] {
  return turns.flatMap((turn) => {
    const { tried, best } = turn.ranking ?? {}
    if (tried?.winChance === undefined) return []
    const forSeat = ({ winChance }: Advice): number => (turn.turn.seat === seat ? winChance! : 1 - winChance!)
    return { turn, after: forSeat(tried), afterBest: forSeat(best![0] ?? tried) }
  })
}

/** The last move that made the winner the favourite, or that passed up the loser's chance to be. */
export function turningPointOf(record: GameRecord, turns: readonly ReviewedTurn[]): TurningPoint | undefined {
  const [first = 0, second = 0] = positionsOf(record).at(-1)!.scores
  if (first === second || !record.turns.some(isEndOfGame)) return undefined
  const winner = first > second ? 0 : 1
  const chances = chancesFor(turns, winner)
  const last = chances.findLast(({ afterBest }, at) => afterBest <= EVEN || (chances[at - 1]?.after ?? EVEN) <= EVEN)
  if (!last || chances.at(-1)!.after <= EVEN) return undefined
  return { turn: last.turn, outcome: last.turn.turn.seat === winner ? 'wonOn' : 'lostOn' }
}
