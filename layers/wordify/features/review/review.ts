import type { Adviser } from '../../../../core/game/adviser'
import { scorelessTurnsOf } from '../../../../core/game/ending'
import type { Seat } from '../../../../core/game/game'
import { isChallengedOff } from '../../../../core/game/history'
import type { KnownTiles } from '../../../../core/languages/tileSets'
import type { GameRecord } from '../../../../core/records/record'
import { seatsInPlay } from '../../../../core/game/turnOrder'
import { isMove, knownRack, wordsOf } from '../../../../core/records/recordGame'
import { positionsOf } from '../../../../core/records/recordPositions'
import { knowsTiles, standingOf } from './advice'
import { isBingo, judge, type Judgement, type TurnToJudge } from './verdict'

const COSTLY_TURNS = 3
/** Enough to keep an adviser's workers busy, and few enough that Look deeper has no long wait. */
const ANALYSES_AT_ONCE = 4

export interface ReviewedTurn extends TurnToJudge, Judgement {}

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

export function turnsToReview(record: GameRecord): ReviewedTurn[] {
  const positions = positionsOf(record)
  let step = 0
  return record.turns.flatMap((turn, at) => {
    if (!isMove(turn)) return []
    const [{ board, tilesRemaining, scores }, after] = [positions[at]!, positions[at + 1]!]
    const earlier = record.turns.slice(0, at)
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
      rules: record.rules,
      scorelessTurns: scorelessTurnsOf(earlier, record.rules),
      ...standingOf(scores, turn.seat, seatsInPlay(earlier, scores.length)),
      words: play ? wordsOf(play, after.board) : [],
      spelling: play?.squares.map((square) => after.board[square]!),
      scoresBefore: scores,
      scores: after.scores,
      isChallengedOff: isChallengedOff(record.turns, at),
    }
  })
}

export interface Judging {
  adviser: Adviser
  tiles: KnownTiles
  signal?: AbortSignal
  onJudged(turn: ReviewedTurn): void
}

/** Asks about `turns` in their order, and gives each as its answer comes. Aborting rejects, and asks no more. */
export async function judgeTurns(
  turns: readonly ReviewedTurn[],
  { adviser, tiles, signal, onJudged }: Judging,
): Promise<void> {
  const isKnown = knowsTiles(adviser, tiles)
  const waiting = turns.values()
  async function takeTurns(): Promise<void> {
    for (const turn of waiting) {
      const judgement: Judgement = isKnown ? await judge(adviser, turn, signal) : { noVerdict: 'unknownSet' }
      signal?.throwIfAborted()
      onJudged({ ...turn, ...judgement })
    }
  }
  await Promise.all(Array.from({ length: adviser.analyse ? ANALYSES_AT_ONCE : 1 }, takeTurns))
}

export function summaryFor(turns: readonly ReviewedTurn[], seat: Seat): Summary {
  const own = turns.filter(({ turn }) => turn.seat === seat)
  const judged = own.filter(({ verdict }) => verdict)
  // A hundredth of the chance to win weighs as much as a point.
  const weightOf = ({ verdict }: ReviewedTurn): number => verdict!.loss + 100 * verdict!.chanceLost
  const misses = judged.filter(weightOf).sort((a, b) => weightOf(b) - weightOf(a))
  return {
    judged: judged.length,
    found: judged.length - misses.length,
    meanLoss: misses.reduce((sum, miss) => sum + miss.verdict!.loss / judged.length, 0),
    bingos: own.filter((turn) => isBingo(turn) && !turn.isChallengedOff).length,
    missedBingos: misses.filter(({ verdict }) => verdict!.grade === 'missedBingo').length,
    costliest: misses.slice(0, COSTLY_TURNS),
  }
}
