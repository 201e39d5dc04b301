import { squareName, type Board } from '../../core/game/board'
import { findLayout, type Layout, type Misplacement } from '../../core/game/layout'
import type { Placement } from '../../core/game/types'
import { Refusal, showPosition } from './refusal'

function reasonFor(misplacement: Misplacement): string {
  switch (misplacement.fault) {
    case 'noTiles':
      return 'No tiles were placed in the move.'
    case 'taken':
      return `Move replaces a tile already on the board at ${showPosition(misplacement.square)}`
    case 'offCentre':
      return 'First move must go through the star.'
    case 'outOfLine':
      return `Placed tiles were not legally placed. Starting at tile placed at pos: ${showPosition(misplacement.square)}`
    case 'unconnected':
      return 'Placed tiles do not connect with an existing word on the board.'
  }
}

/** Finds the words that a placement makes, or throws a `Refusal`. */
export function layOut(board: Board, placements: readonly Placement[]): Layout {
  const layout = findLayout(board, placements)
  if (!('fault' in layout)) return layout
  throw new Refusal(reasonFor(layout), layout.fault, 'square' in layout ? [squareName(layout.square)] : [])
}
