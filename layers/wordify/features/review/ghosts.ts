import { squareAt, withPlacements } from '../../../../core/game/board'
import type { Advice, NamedMove, PlayerPosition } from './advice'
import type { BoardScene, LaidTile } from '../board/scene'

export function ghostsOf(move?: NamedMove): LaidTile[] {
  return move?.placements.map(({ pos, tile }) => ({ square: squareAt(pos), tile, state: 'ghost' })) ?? []
}

/** A suggestion, and how far along its line the board is: at 0 it shows the suggestion itself. */
export interface Choice {
  move: Advice
  lineStep: number
}

/** The move on show is ghost tiles, and those before it in the line are on the board. */
export function sceneOf({ board, rules }: Pick<PlayerPosition, 'board' | 'rules'>, choice?: Choice): BoardScene {
  const moves: NamedMove[] = choice ? [choice.move, ...(choice.move.line ?? [])].slice(0, choice.lineStep + 1) : []
  const made = moves.slice(0, -1).flatMap(({ placements }) => placements)
  return { layout: rules.boardLayout.flat(), board: withPlacements(board, made), laid: ghostsOf(moves.at(-1)) }
}
