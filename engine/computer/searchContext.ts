import type { TurnMove } from '../../core/game/move'
import { pointsOf } from '../../core/game/scoring'
import type { Random } from '../rules/random'
import type { Mark } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { gridOf, type Grid } from './grid'
import { indexRack, type RackIndex } from './rackIndex'
import { placementsOf } from './moveFinder'
import { copyOf, forEachPlay, type EncodedPlay } from './search'
import type { Rated } from './shortlist'
import type { SeatSituation } from './situation'

/** A situation, with all that a level needs to think about it. */
export interface SearchContext extends SeatSituation {
  lexicon: Lexicon
  grid: Grid
  rackIndex: RackIndex
  random: Random
}

export function searchContextOf(situation: SeatSituation, lexicon: Lexicon, random: Random): SearchContext {
  const { tileSet } = lexicon
  return {
    ...situation,
    lexicon,
    grid: gridOf(situation.board, tileSet, situation.rules),
    rackIndex: indexRack(situation.rack, tileSet),
    random,
  }
}

/** The move of most merit among those whose words have at least the mark `least`. A merit of `-Infinity` rules one out. */
export function bestPlay(
  { grid, rackIndex, lexicon }: Pick<SearchContext, 'grid' | 'rackIndex' | 'lexicon'>,
  least: Mark,
  meritOf: (play: EncodedPlay) => number,
): Rated | null {
  let best: Rated | null = null
  forEachPlay(grid, rackIndex, lexicon.graph, least, (play) => {
    const merit = meritOf(play)
    if (merit > (best?.merit ?? -Infinity)) best = { play: copyOf(play), merit }
  })
  return best
}

export function boardMoveOf(play: EncodedPlay, { rackIndex, lexicon }: SearchContext): TurnMove {
  return { type: 'boardMove', placements: placementsOf(play, rackIndex, lexicon.tileSet) }
}

/** With no word to play: exchanges all but the blanks, the hardest letters first, or else passes. */
export function exchangeOrPass({ rack, exchangeable }: SeatSituation): TurnMove {
  const hardestFirst = rack.filter(({ type }) => type === 'letter').sort((a, b) => pointsOf(b) - pointsOf(a))
  const tiles = hardestFirst.slice(0, exchangeable)
  return tiles.length > 0 ? { type: 'exchange', exchanged: tiles } : { type: 'pass' }
}
