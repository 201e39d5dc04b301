import type { TurnMove } from '../../core/game/move'
import type { Mark } from '../words/graph'
import { topByEquity } from './bestPlays'
import { leaveValuesOf } from './equity'
import { withPlay } from './grid'
import type { LeaveWeights } from './leaves'
import { outlookAfter, outlookValue } from './outlook'
import { exchangesOf, tilesIn, type Slots } from './rackIndex'
import type { EncodedPlay } from './search'
import { boardMoveOf, type SearchContext } from './searchContext'

/** With no `play`, an exchange, or the pass if it keeps every tile. */
export interface CandidateMove {
  play: EncodedPlay | null
  kept: Slots
  merit: number
}

export const byMerit = (a: CandidateMove, b: CandidateMove): number => b.merit - a.merit

export function moveOf({ play, kept }: Pick<CandidateMove, 'play' | 'kept'>, context: SearchContext): TurnMove {
  const { rackIndex } = context
  if (play) return boardMoveOf(play, context)
  if (kept === rackIndex.all) return { type: 'pass' }
  return { type: 'exchange', exchanged: tilesIn(rackIndex, rackIndex.all ^ kept) }
}

/** The plays and exchanges of greatest equity, the best first. */
export function candidatesOf(
  context: SearchContext,
  least: Mark,
  count: number,
  weights?: LeaveWeights,
): CandidateMove[] {
  const { rackIndex, exchangeable } = context
  const leaves = leaveValuesOf(context, weights)
  const plays = topByEquity(context, least, leaves, count).map(({ play, merit }) => ({ play, kept: play.kept, merit }))
  const exchanges = exchangesOf(rackIndex, exchangeable).map((kept) => ({ play: null, kept, merit: leaves[kept]! }))
  return [...plays, ...exchanges].sort(byMerit).slice(0, count)
}

/** The same moves in the same order, each with its outlook added to its merit as far as that differs from the first's. */
export function withOutlooks(context: SearchContext, candidates: readonly CandidateMove[]): CandidateMove[] {
  const { grid, rackIndex } = context
  const outlookOf = outlookAfter(context)
  const values = candidates.map(({ play, kept }) =>
    outlookValue(play ? outlookOf(withPlay(grid, play, rackIndex), play.count, kept) : outlookOf(grid, 0, kept)),
  )
  return candidates.map((candidate, at) => ({ ...candidate, merit: candidate.merit + values[at]! - values[0]! }))
}
