import type { Adviser } from '../../../../core/game/adviser'
import type { Move } from '../../../../core/game/move'
import type { Seat } from '../../../../core/game/game'
import type { GameRecord, RecordTurn } from '../../../../core/records/record'
import { isMove, knownRack, wordsOf } from '../../../../core/records/recordGame'
import { positionsOf } from '../../../../core/records/recordPositions'
import {
  bestAdvice,
  isSameMove,
  knowsTiles,
  rateMove,
  standingOf,
  type Advice,
  type NamedMove,
  type PlayerPosition,
} from './advice'
import { RACK_SIZE } from '../../../../core/game/tiles'

const SUGGESTIONS = 5
const COSTLY_TURNS = 3
/** In points of equity. */
const LARGE_MISS = 10

export type Grade = 'foundBest' | 'smallMiss' | 'largeMiss' | 'missedBingo'
export type NoVerdict = 'unknownSet' | 'unknownTurn' | 'illegalMove'

export interface Verdict {
  /** The best first. */
  best: Advice[]
  played: Advice
  loss: number
  grade: Grade
}

/** A play, exchange or pass, with the position before it. It has a `verdict`, or else a reason for none. */
export interface ReviewedTurn extends PlayerPosition, NamedMove {
  /** Its place among the moves, from 1. */
  step: number
  turn: RecordTurn
  /** Every seat's score after it. */
  scores: readonly number[]
  isChallengedOff: boolean
  verdict?: Verdict
  noVerdict?: NoVerdict
}

export interface Summary {
  /** How many of the player's turns have a verdict. */
  judged: number
  found: number
  meanLoss: number
  bingos: number
  missedBingos: number
  /** The worst first. */
  costliest: ReviewedTurn[]
}

/** To a tenth of a point. A word that the list lacks can beat its best, and loses nothing. */
export function lossOf(move: Advice, [best = move]: readonly Advice[]): number {
  return Math.max(0, Math.round((best.equity - move.equity) * 10) / 10)
}

const isBingo = ({ placements }: NamedMove): boolean => placements.length === RACK_SIZE

export function turnsToReview(record: GameRecord): ReviewedTurn[] {
  const positions = positionsOf(record)
  let step = 0
  return record.turns.flatMap((turn, at) => {
    if (!isMove(turn)) return []
    const [{ board, tilesRemaining, scores }, after] = [positions[at]!, positions[at + 1]!]
    const play = 'play' in turn ? turn.play : undefined
    return {
      step: ++step,
      turn,
      type: turn.type,
      play,
      placements: [...(play?.placements ?? [])],
      exchanged: 'tiles' in turn ? turn.tiles : undefined,
      board,
      rack: knownRack(turn),
      tilesRemaining: tilesRemaining ?? 0,
      ...standingOf(scores, turn.seat),
      words: play ? wordsOf(play, after.board) : [],
      scores: after.scores,
      isChallengedOff: record.turns[at + 1]?.type === 'challengedOff',
    }
  })
}

async function judge(adviser: Adviser, reviewed: ReviewedTurn): Promise<Pick<ReviewedTurn, 'verdict' | 'noVerdict'>> {
  const { turn, type, placements, exchanged } = reviewed
  if (turn.rack.kind !== 'whole' || exchanged?.length === 0) return { noVerdict: 'unknownTurn' }
  const move = { type, placements, exchanged } as Move
  const best = await bestAdvice(adviser, reviewed, SUGGESTIONS)
  const played = best.find((other) => isSameMove(other, move)) ?? (await rateMove(adviser, reviewed, move, turn.score))
  // A play that was challenged off earned what a pass does.
  const earned = reviewed.isChallengedOff ? await rateMove(adviser, reviewed, { type: 'pass' }) : played
  if (!played || !earned) return { noVerdict: 'illegalMove' }

  const loss = lossOf(earned, best)
  const missedBingo = !isBingo(earned) && best.some((other) => isBingo(other) && other.equity > earned.equity)
  const grade = !loss ? 'foundBest' : missedBingo ? 'missedBingo' : loss < LARGE_MISS ? 'smallMiss' : 'largeMiss'
  return { verdict: { best, played, loss, grade } }
}

/** Gives the record's moves in order. It asks about one only when the last is taken, so a caller can stop at any. */
export async function* reviewRecord(record: GameRecord, adviser: Adviser): AsyncGenerator<ReviewedTurn> {
  const isKnown = knowsTiles(adviser, record.tileSet)
  for (const turn of turnsToReview(record)) {
    yield { ...turn, ...(isKnown ? await judge(adviser, turn) : { noVerdict: 'unknownSet' }) }
  }
}

export function summaryFor(turns: readonly ReviewedTurn[], seat: Seat): Summary {
  const own = turns.filter(({ turn }) => turn.seat === seat)
  const judged = own.filter(({ verdict }) => verdict)
  const lossAt = ({ verdict }: ReviewedTurn): number => verdict!.loss
  const misses = judged.filter(lossAt).sort((a, b) => lossAt(b) - lossAt(a))
  return {
    judged: judged.length,
    found: judged.length - misses.length,
    meanLoss: misses.reduce((sum, miss) => sum + lossAt(miss) / judged.length, 0),
    bingos: own.filter((turn) => isBingo(turn) && !turn.isChallengedOff).length,
    missedBingos: misses.filter(({ verdict }) => verdict!.grade === 'missedBingo').length,
    costliest: misses.slice(0, COSTLY_TURNS),
  }
}
