import { squareAt } from '../../core/board'
import type { NamedMove } from '../../core/reviewAdvice'
import type { LaidTile } from '../board/scene'

export function ghostsOf(move?: NamedMove): LaidTile[] {
  return move?.placements.map(({ pos, tile }) => ({ square: squareAt(pos), tile, state: 'ghost' })) ?? []
}
