import type { ClientGame, PastMove } from '../../../core/game/game'

/** A lost challenge costs the turn and leaves the plan. A play that comes off takes back the rack that was planned with. */
const SPENDING_ROWS: readonly PastMove['type'][] = [
  'boardMove',
  'exchange',
  'pass',
  'resign',
  'timeOut',
  'challengedOff',
]

/** When this count goes up, the tiles that the player had laid out are stale. */
export function countSpentDrafts({ moves, mySeat }: ClientGame): number {
  return moves.filter(({ seat, type }) => seat === mySeat && SPENDING_ROWS.includes(type)).length
}
