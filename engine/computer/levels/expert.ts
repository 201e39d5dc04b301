import { RACK_SIZE } from '../../../core/game/tiles'
import type { Tile } from '../../../core/game/types'
import { countBits, ORDINARY } from '../../words/graph'
import { planEndgame } from '../endgame'
import { unseenTiles, worthOfKeeping } from '../equity'
import { withPlay } from '../grid'
import { exchangesOf, tilesIn, type Slots } from '../hand'
import type { LeaveWeights } from '../leaves'
import { outlookAfter, worthOfOutlook } from '../outlook'
import { bestByPlayout } from '../playout'
import { forEachPlay, type Play } from '../search'
import { Shortlist } from '../shortlist'
import type { Choice } from '../situation'
import { playing, type Thinking } from '../thinking'

/** How many of the moves of greatest equity have their outlook weighed. */
const CANDIDATES = 12

/** The last moves before the bag empties are played out if the result looks closer than this. */
const CLOSE_GAME = 60

/** With no `play`, an exchange. */
interface Candidate {
  play: Play | null
  kept: Slots
  merit: number
}

const byMerit = (a: Candidate, b: Candidate): number => b.merit - a.merit

/** The moves and exchanges of greatest equity, the best first. */
function candidatesOf(thinking: Thinking, count: number, weights?: LeaveWeights): Candidate[] {
  const { grid, hand, lexicon, exchangeable } = thinking
  const worthOf = worthOfKeeping(thinking, weights)
  const list = new Shortlist(count)
  forEachPlay(grid, hand, lexicon.graph, ORDINARY, (play) => list.add(play, play.score + worthOf(play.kept)))
  const plays = list.best().map(({ play, merit }) => ({ play, kept: play.kept, merit }))
  const exchanges = exchangesOf(hand)
    .filter((kept) => countBits(hand.all ^ kept) <= exchangeable)
    .map((kept) => ({ play: null, kept, merit: worthOf(kept) }))
  return [...plays, ...exchanges].sort(byMerit).slice(0, count)
}

function choiceOf(best: Candidate | undefined, thinking: Thinking): Choice {
  if (!best) return { type: 'pass' }
  const { hand } = thinking
  return best.play ? playing(best.play, thinking) : { type: 'exchange', tiles: tilesIn(hand, hand.all ^ best.kept) }
}

export function byEquity(thinking: Thinking, weights?: LeaveWeights): Choice {
  return choiceOf(candidatesOf(thinking, 1, weights)[0], thinking)
}

/** The best first. */
function withOutlooks(thinking: Thinking): Candidate[] {
  const { grid, hand } = thinking
  const outlookOf = outlookAfter(thinking)
  const weighed = candidatesOf(thinking, CANDIDATES).map(({ play, kept, merit }) => {
    const outlook = play ? outlookOf(withPlay(grid, play, hand), play.count, kept) : outlookOf(grid, 0, kept)
    return { play, kept, merit: merit + worthOfOutlook(outlook) }
  })
  return weighed.sort(byMerit)
}

function beforeTheEndgame(thinking: Thinking, unseen: Tile[]): Choice {
  const candidates = withOutlooks(thinking)
  const [best] = candidates
  const isClose = best && Math.abs(thinking.lead + best.merit) < CLOSE_GAME
  if (!best?.play || !isClose || unseen.length > 2 * RACK_SIZE) return choiceOf(best, thinking)
  const plays = candidates.flatMap(({ play, merit }) => (play ? [{ play, merit }] : []))
  return playing(bestByPlayout(thinking, plays, unseen), thinking)
}

export function expert(thinking: Thinking): Choice {
  const unseen = unseenTiles(thinking)
  // The count of the tiles is off in a game that is not played with the whole set.
  const addsUp = unseen.length > 0 && thinking.isBagEmpty === unseen.length <= RACK_SIZE
  if (thinking.players !== 2 || !addsUp) return byEquity(thinking)
  if (!thinking.isBagEmpty) return beforeTheEndgame(thinking, unseen)
  const { play } = planEndgame(thinking, unseen)
  return play ? playing(play, thinking) : { type: 'pass' }
}
