import type { Placement, Tile } from './types'

/** What a player does with a turn. */
export type TurnMove =
  | { type: 'boardMove'; placements: readonly Placement[] }
  | { type: 'exchange'; exchanged: readonly Tile[] }
  | { type: 'pass' }

/** All that a player can do in a game. They may resign out of turn, and challenge a play before their own move. */
export type Move = (TurnMove | { type: 'resign' } | { type: 'challenge' }) & {
  /** The length of the history on which it was made, so that a move which is sent twice is played once. */
  moveCount?: number | null
}
