import { squareAt } from '../../../../core/game/board'
import type { NamedMove } from './advice'
import type { LaidTile } from '../board/scene'

export function ghostsOf(move?: NamedMove): LaidTile[] {
  return move?.placements.map(({ pos, tile }) => ({ square: squareAt(pos), tile, state: 'ghost' })) ?? []
}
