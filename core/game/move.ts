import type { Placement, Tile } from './types'

/** What a player does with a turn. */
export type Move =
  | { type: 'boardMove'; placements: readonly Placement[] }
  | { type: 'exchange'; exchanged: readonly Tile[] }
  | { type: 'pass' }
