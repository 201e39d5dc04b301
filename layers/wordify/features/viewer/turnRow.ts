import { isMove } from '../../../../core/records/recordGame'
import type MoveRow from '../history/MoveRow.vue'
import type { DescribedTurn } from './sentences'

/** A record has a score for each turn, but none for each word. A turn that is no move is a row with only `detail`. */
export function rowOf({ turn, words }: DescribedTurn): InstanceType<typeof MoveRow>['move'] {
  return {
    type: isMove(turn) || turn.type === 'resign' ? turn.type : 'boardMove',
    seat: turn.seat,
    score: turn.score,
    words: words.map((word) => ({ word })),
    play: turn.type === 'boardMove' ? turn.play : undefined,
  }
}
