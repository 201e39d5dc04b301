import type { Adviser } from '../../../../core/game/adviser'
import type { TurnMove } from '../../../../core/game/move'
import { RACK_SIZE } from '../../../../core/game/tiles'
import type { RecordTurn } from '../../../../core/records/record'
import type { Advice, NamedMove, PlayerPosition } from './advice'
import { costOf, type Cost } from './cost'
import { rankMoves, type Ranking, type RankingOptions } from './ranking'

const LARGE_MISS = { points: 10, chance: 0.1 }

export type Grade = 'foundBest' | 'smallMiss' | 'largeMiss' | 'missedBingo'
export type NoVerdict = 'unknownSet' | 'unknownTurn' | 'illegalMove' | 'challengedOff' | 'phony'

/** A play, exchange or pass, with the position before it. */
export interface TurnToJudge extends PlayerPosition, NamedMove {
  /** Its place among the moves, from 1. */
  step: number
  turn: RecordTurn
  /** Every seat's score before it, and after. */
  scoresBefore: readonly number[]
  scores: readonly number[]
  isChallengedOff: boolean
}

export interface Verdict extends Cost, Pick<Ranking, 'best'> {
  played: Advice
  grade: Grade
}

/** It has a `verdict` or a reason for none, and neither while the adviser is still at work. */
export interface Judgement {
  /** A phony has one too, and so has a move that is not legal, though neither has a verdict. */
  ranking?: Ranking
  verdict?: Verdict
  noVerdict?: NoVerdict
}

export const isBingo = ({ placements }: NamedMove): boolean => placements.length === RACK_SIZE

export const isJudged = ({ verdict, noVerdict }: Judgement): boolean => !!(verdict ?? noVerdict)

/** What the turn came to. A play that was challenged off was a pass. */
function moveOf({ type, placements, exchanged, isChallengedOff }: TurnToJudge): TurnMove {
  if (isChallengedOff || type === 'pass') return { type: 'pass' }
  return type === 'exchange' ? { type, exchanged: exchanged! } : { type, placements }
}

function gradeOf(played: Advice, best: readonly Advice[], { isMiss, loss, chanceLost }: Cost): Grade {
  if (!isMiss) return 'foundBest'
  if (!isBingo(played) && best.some((other) => isBingo(other) && costOf(played, [other]).isMiss)) return 'missedBingo'
  return loss < LARGE_MISS.points && chanceLost < LARGE_MISS.chance ? 'smallMiss' : 'largeMiss'
}

/** `ranking` is of the turn's position, with its move tried. */
export function judgementOf({ isChallengedOff }: TurnToJudge, ranking: Ranking): Judgement {
  const { best, tried: played } = ranking
  if (!played) return { ranking, noVerdict: 'illegalMove' }
  if (isChallengedOff) return { ranking, noVerdict: 'challengedOff' }
  if (played.unknownWords?.length)
    return { ranking: { ...ranking, tried: { ...played, rank: undefined } }, noVerdict: 'phony' }
  const cost = costOf(played, best)
  return { ranking, verdict: { best, played, ...cost, grade: gradeOf(played, best, cost) } }
}

/** How a turn is put to an adviser. Nobody is marked down for passing over an offensive word. */
export const questionAbout = (turn: TurnToJudge): RankingOptions => ({
  move: moveOf(turn),
  score: turn.turn.score,
  omitsOffensive: true,
})

export async function judge(adviser: Adviser, turn: TurnToJudge, signal?: AbortSignal): Promise<Judgement> {
  if (turn.turn.rack.kind !== 'whole' || turn.exchanged?.length === 0) return { noVerdict: 'unknownTurn' }
  return judgementOf(turn, await rankMoves(adviser, turn, { ...questionAbout(turn), signal }))
}
