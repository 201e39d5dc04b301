// When a game ends, and what the tiles that are left are then worth.
import type { Rules } from './rules'
import { pointsOf, sum } from './scoring'
import { isResignation, seatsInPlay } from './turnOrder'
import type { Tile } from './types'

/** A game's moves, or a record's turns. */
type History = readonly { type: string; seat: number; score: number }[]

const ROUNDS_TO_END: Record<Rules['ending'], number> = { passes: 2, scoreless: 3 }

/** Rows that are no turn, and leave the count as it is. */
const ADJUSTMENTS = ['challengeBonus', 'timePenalty', 'endBonus', 'endPenalty']

/** How many turns in a row end a game of so many players. */
export function turnsToEnd({ ending }: Pick<Rules, 'ending'>, players: number): number {
  return ROUNDS_TO_END[ending] * players
}

/** Whether a turn brings the end nearer: a pass does, and under the `scoreless` ending so does any turn with no points. */
export function countsTowardsEnd(
  { ending }: Pick<Rules, 'ending'>,
  { type, score }: Omit<History[0], 'seat'>,
): boolean {
  return ending === 'passes' ? type === 'pass' : !isResignation({ type }) && score <= 0
}

/** How many of the last turns count towards the end. A resignation starts the count again. */
export function scorelessTurnsOf(history: History, rules: Pick<Rules, 'ending'>): number {
  let count = 0
  for (let at = history.length - 1; at >= 0; at--) {
    const row = history[at]!
    if (ADJUSTMENTS.includes(row.type)) continue
    if (!countsTowardsEnd(rules, row)) break
    count++
    // A play and the row that takes it off are one turn.
    if (row.type === 'challengedOff') at--
  }
  return count
}

/** How many more turns that count towards the end would end the game. */
export function turnsLeft(history: History, seatCount: number, rules: Pick<Rules, 'ending'>): number {
  return turnsToEnd(rules, seatsInPlay(history, seatCount).length) - scorelessTurnsOf(history, rules)
}

/** By seat, what the tiles left on the racks gain or cost. `wentOut` is the seat that played its last tile, if any. */
export function endBonuses(
  racks: readonly (readonly Tile[])[],
  wentOut: number | null,
  { goingOut }: Pick<Rules, 'goingOut'>,
): number[] {
  const left = racks.map((rack) => sum(rack.map(pointsOf)))
  const isDoubled = wentOut !== null && goingOut === 'double'
  return left.map((points, seat) => (seat === wentOut ? sum(left) * (isDoubled ? 2 : 1) : isDoubled ? 0 : 0 - points))
}
