import type { Seat } from '../../../../core/game/game'
import { isEndOfGame, type GameRecord } from '../../../../core/records/record'
import { positionsOf } from '../../../../core/records/recordPositions'
import { chancesFor, type Chance } from './chances'
import type { ReviewedTurn } from './review'

const EVEN = 0.5
/** A game that never moved by this much in two moves was decided little by little. */
const LEAST_SWING = 0.2
/** With the winner further ahead than this, there was no contest left to turn. */
const ONE_SIDED = 0.7
/** A move that shifts the chance by less is not named as a cause. */
const LEAST_SHARE = 0.05

export type Cause = 'goodMove' | 'mistake' | 'phony' | 'luck'

/** Two moves in a row, one by each player. */
export interface TurningPoint {
  /** The step of the first. */
  step: number
  loser: Seat
  /** The loser's chance to win before them, and after. */
  from: number
  to: number
  /** Each has a cause only if it is known to have moved the chance. */
  moves: { turn: ReviewedTurn; cause?: Cause }[]
}

/** The chances are the winner's. A rack shows only when it is played from, so a draw counts at the move after it. */
function causeOf({ turn, after, afterBest }: Chance, before: Chance | undefined, winner: Seat): Cause | undefined {
  const isWinners = turn.turn.seat === winner
  const givenUp = isWinners ? afterBest - after : after - afterBest
  if (!isWinners && givenUp >= LEAST_SHARE) return 'mistake'
  if (before && after - before.after < LEAST_SHARE) return undefined
  if (isWinners && turn.noVerdict === 'phony') return 'phony'
  if (isWinners && turn.verdict && givenUp < LEAST_SHARE) return 'goodMove'
  // Where the move before has no figure, it may be the cause as well as the tiles.
  return before && 'luck'
}

/** The largest swing towards the result that was not undone later. A one-sided game has none. */
export function turningPointOf(record: GameRecord, turns: readonly ReviewedTurn[]): TurningPoint | undefined {
  const [first = 0, second = 0] = positionsOf(record).at(-1)!.scores
  if (first === second || !record.turns.some(isEndOfGame)) return undefined
  const [winner, loser] = first > second ? [0, 1] : [1, 0]
  const chances = chancesFor(turns, winner)
  // A game that was lost on time did not turn on the board.
  if ((chances.at(-1)?.after ?? 0) <= EVEN) return undefined

  const chanceAt = (step: number): Chance | undefined => chances.find(({ turn }) => turn.step === step)
  const swings = chances.flatMap(({ turn, after }, at) => {
    const before = chanceAt(turn.step - 2)?.after
    if (before === undefined || before > ONE_SIDED || after - before < LEAST_SWING) return []
    return chances.slice(at).some((later) => later.after <= before) ? [] : { step: turn.step - 1, before, after }
  })
  const [largest] = swings.sort((a, b) => b.after - b.before - (a.after - a.before))
  if (!largest) return undefined

  const { step, before, after } = largest
  const moves = [step, step + 1].map((each) => {
    const chance = chanceAt(each)
    return { turn: turns[each - 1]!, cause: chance && causeOf(chance, chanceAt(each - 1), winner) }
  })
  return { step, loser, from: 1 - before, to: 1 - after, moves }
}
