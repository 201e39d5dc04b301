import type { Placement, Tile } from './types'

/** What a player does with a turn. */
export type TurnMove =
  | { type: 'boardMove'; placements: readonly Placement[] }
  | { type: 'exchange'; exchanged: readonly Tile[] }
  | { type: 'pass' }

/** All that a player can do in a game. They may resign out of turn. */
export type Move = TurnMove | { type: 'resign' }
