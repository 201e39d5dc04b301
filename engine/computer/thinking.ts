import { pointsOf } from '../rules/scoring'
import type { Random } from '../rules/random'
import type { Mark } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { gridOf, type Grid } from './grid'
import { handOf, type Hand } from './hand'
import { placementsOf } from './moveFinder'
import { copyOf, forEachPlay, type Play } from './search'
import type { Rated } from './shortlist'
import type { Choice, Situation } from './situation'

/** A situation, with all that a level needs to think about it. */
export interface Thinking extends Situation {
  lexicon: Lexicon
  grid: Grid
  hand: Hand
  random: Random
}

export function thinkingAbout(situation: Situation, lexicon: Lexicon, random: Random): Thinking {
  const { tileSet } = lexicon
  return {
    ...situation,
    lexicon,
    grid: gridOf(situation.board, tileSet),
    hand: handOf(situation.rack, tileSet),
    random,
  }
}

/** The move of most merit among those whose words have at least the mark `least`. A merit of `-Infinity` rules one out. */
export function bestPlay(
  { grid, hand, lexicon }: Pick<Thinking, 'grid' | 'hand' | 'lexicon'>,
  least: Mark,
  meritOf: (play: Play) => number,
): Rated | null {
  let best: Rated | null = null
  forEachPlay(grid, hand, lexicon.graph, least, (play) => {
    const merit = meritOf(play)
    if (merit > (best?.merit ?? -Infinity)) best = { play: copyOf(play), merit }
  })
  return best
}

export function playing(play: Play, { hand, lexicon }: Thinking): Choice {
  return { type: 'play', placements: placementsOf(play, hand, lexicon.tileSet) }
}

/** With no word to play: exchanges all but the blanks, the hardest letters first, or else passes. */
export function withoutAWord({ rack, exchangeable }: Situation): Choice {
  const hardestFirst = rack.filter(({ type }) => type === 'letter').sort((a, b) => pointsOf(b) - pointsOf(a))
  const tiles = hardestFirst.slice(0, exchangeable)
  return tiles.length > 0 ? { type: 'exchange', tiles } : { type: 'pass' }
}
