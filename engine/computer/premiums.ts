import type { Rules } from '../../core/game/rules'
import { letterFactor, wordFactor } from '../../core/game/scoring'

/** By square, what a tile laid there is multiplied by, and what its words are. */
export interface Premiums {
  letterFactors: Uint8Array
  wordFactors: Uint8Array
}

const byLayout = new WeakMap<Rules['boardLayout'], Premiums>()

export function premiumsOf({ boardLayout }: Rules): Premiums {
  if (!byLayout.has(boardLayout)) {
    const types = boardLayout.flat()
    byLayout.set(boardLayout, {
      letterFactors: Uint8Array.from(types, letterFactor),
      wordFactors: Uint8Array.from(types, wordFactor),
    })
  }
  return byLayout.get(boardLayout)!
}
