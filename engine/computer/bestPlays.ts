// The moves of greatest equity: their score, plus the value of the tiles that they keep.
import type { Mark, WordGraph } from '../words/graph'
import { BoundedSearch, type Contend } from './boundedSearch'
import type { LeaveValues } from './rackIndex'
import { copyOf, forEachPlay, inListedOrder } from './search'
import type { SearchContext } from './searchContext'
import { Shortlist, type Rated } from './shortlist'

type Turn = Pick<SearchContext, 'grid' | 'rackIndex' | 'lexicon'>

/** For more moves than this, bounds save nothing over a listing. */
const MOST_BY_BOUNDS = 20

/** A search reads the whole word list when it is made, so each list keeps one. */
const searches = new WeakMap<WordGraph, BoundedSearch>()

function forEachContender(
  { grid, rackIndex, lexicon: { graph } }: Turn,
  least: Mark,
  leaves: LeaveValues,
  contend: Contend,
): void {
  if (!searches.has(graph)) searches.set(graph, new BoundedSearch(graph))
  searches.get(graph)!.run(grid, rackIndex, least, leaves, contend)
}

/** The best move whose words have at least the mark `least`. Of equals, the first in a listing. */
export function bestByEquity(turn: Turn, least: Mark, leaves: LeaveValues): Rated | null {
  let best: Rated | null = null
  forEachContender(turn, least, leaves, (play, merit) => {
    if (!best || (merit - best.merit || inListedOrder(best.play, play, turn.rackIndex.blanks)) > 0) {
      best = { play: copyOf(play), merit }
    }
    return best.merit
  })
  return best
}

/** The best `count`, the best first, by equity to a tenth of a point. Of equals, the higher score is first. */
export function topByEquity(turn: Turn, least: Mark, leaves: LeaveValues, count: number): Rated[] {
  const { grid, rackIndex, lexicon } = turn
  const shortlist = new Shortlist(count, (a, b) => inListedOrder(a, b, rackIndex.blanks))
  const contend: Contend = (play, equity) => shortlist.add(play, Math.round(equity * 10) / 10)
  if (count <= MOST_BY_BOUNDS) forEachContender(turn, least, leaves, contend)
  else forEachPlay(grid, rackIndex, lexicon.graph, least, (play) => contend(play, play.score + leaves[play.kept]!))
  return shortlist.best()
}
