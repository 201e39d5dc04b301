import type { Move } from '../../../core/game/move'
import { RACK_SIZE } from '../../../core/game/tiles'
import type { Tile } from '../../../core/game/types'
import { countBits, ORDINARY } from '../../words/graph'
import { planEndgame } from '../endgame'
import { unseenTiles, leaveValuesOf } from '../equity'
import { withPlay } from '../grid'
import { exchangesOf, tilesIn, type Slots } from '../rackIndex'
import type { LeaveWeights } from '../leaves'
import { outlookAfter, outlookValue } from '../outlook'
import { bestByPlayout } from '../playout'
import { forEachPlay, type EncodedPlay } from '../search'
import { Shortlist } from '../shortlist'
import { boardMoveOf, type SearchContext } from '../searchContext'

/** How many of the moves of greatest equity have their outlook weighed. */
const CANDIDATES = 12

/** The last moves before the bag empties are played out if the result looks closer than this. */
const CLOSE_GAME = 60

/** With no `play`, an exchange. */
interface Candidate {
  play: EncodedPlay | null
  kept: Slots
  merit: number
}

const byMerit = (a: Candidate, b: Candidate): number => b.merit - a.merit

/** The moves and exchanges of greatest equity, the best first. */
function candidatesOf(context: SearchContext, count: number, weights?: LeaveWeights): Candidate[] {
  const { grid, rackIndex, lexicon, exchangeable } = context
  const valueOfLeave = leaveValuesOf(context, weights)
  const list = new Shortlist(count)
  forEachPlay(grid, rackIndex, lexicon.graph, ORDINARY, (play) => list.add(play, play.score + valueOfLeave(play.kept)))
  const plays = list.best().map(({ play, merit }) => ({ play, kept: play.kept, merit }))
  const exchanges = exchangesOf(rackIndex)
    .filter((kept) => countBits(rackIndex.all ^ kept) <= exchangeable)
    .map((kept) => ({ play: null, kept, merit: valueOfLeave(kept) }))
  return [...plays, ...exchanges].sort(byMerit).slice(0, count)
}

function moveOf(best: Candidate | undefined, context: SearchContext): Move {
  if (!best) return { type: 'pass' }
  const { rackIndex } = context
  return best.play
    ? boardMoveOf(best.play, context)
    : { type: 'exchange', exchanged: tilesIn(rackIndex, rackIndex.all ^ best.kept) }
}

export function byEquity(context: SearchContext, weights?: LeaveWeights): Move {
  return moveOf(candidatesOf(context, 1, weights)[0], context)
}

/** The best first. */
function withOutlooks(context: SearchContext): Candidate[] {
  const { grid, rackIndex } = context
  const outlookOf = outlookAfter(context)
  const weighed = candidatesOf(context, CANDIDATES).map(({ play, kept, merit }) => {
    const outlook = play ? outlookOf(withPlay(grid, play, rackIndex), play.count, kept) : outlookOf(grid, 0, kept)
    return { play, kept, merit: merit + outlookValue(outlook) }
  })
  return weighed.sort(byMerit)
}

function beforeTheEndgame(context: SearchContext, unseen: Tile[]): Move {
  const candidates = withOutlooks(context)
  const [best] = candidates
  const isClose = best && Math.abs(context.lead + best.merit) < CLOSE_GAME
  if (!best?.play || !isClose || unseen.length > 2 * RACK_SIZE) return moveOf(best, context)
  const plays = candidates.flatMap(({ play, merit }) => (play ? [{ play, merit }] : []))
  return boardMoveOf(bestByPlayout(context, plays, unseen), context)
}

export function expert(context: SearchContext): Move {
  const unseen = unseenTiles(context)
  // The count of the tiles is off in a game that is not played with the whole set.
  const addsUp = unseen.length > 0 && context.isBagEmpty === unseen.length <= RACK_SIZE
  if (context.players !== 2 || !addsUp) return byEquity(context)
  if (!context.isBagEmpty) return beforeTheEndgame(context, unseen)
  const { play } = planEndgame(context, unseen)
  return play ? boardMoveOf(play, context) : { type: 'pass' }
}
