// How the chance to win went over a game for two.
import type { Seat } from '../../../../core/game/game'
import type { Advice } from './advice'
import type { ReviewedTurn } from './review'

export interface Chance {
  turn: ReviewedTurn
  /** Once its move is made. */
  after: number
  /** Had its best move been made. */
  afterBest: number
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
