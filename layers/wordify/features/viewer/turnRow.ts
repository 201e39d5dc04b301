import type { PastMove } from '../../../../core/game/game'
import { isResignation, takesTurn } from '../../../../core/game/turnOrder'
import type MoveRow from '../history/MoveRow.vue'
import type { DescribedTurn } from './sentences'

/** A record has a score for each turn, but none for each word. Points gained or lost are a row with only `detail`. */
export function rowOf({ turn, words }: DescribedTurn): InstanceType<typeof MoveRow>['move'] {
  return {
    type: takesTurn(turn) || isResignation(turn) ? (turn.type as PastMove['type']) : 'boardMove',
    seat: turn.seat,
    score: turn.score,
    words: words.map((word) => ({ word })),
    play: turn.type === 'boardMove' ? turn.play : undefined,
  }
}
