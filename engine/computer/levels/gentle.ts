import { countsTowardsEnd } from '../../../core/game/ending'
import type { TurnMove } from '../../../core/game/move'
import { EVERYDAY, ORDINARY, type Mark } from '../../words/graph'
import { turnsLeftIn } from '../lastTurn'
import { copyOf, forEachPlay, type EncodedPlay } from '../search'
import { boardMoveOf, exchangeOrPass, type SearchContext } from '../searchContext'

/** What a level likes to score in a turn. */
export interface Aim {
  least: number
  most: number
}

/** A move is worth a blank if it scores this much, and this much more than any move without one. */
const BLANK_SCORE = 25
const BLANK_GAIN = 10

/** Where a list does not say which words are common, short ones are likeliest to be. Each tile more costs this many points. */
const SHORT_WORD = 4
const COST_OF_A_LONGER_WORD = 6

/** The moves whose words have at least the mark `least`. A blank is neither spent on a poor move nor kept from a good one. */
function sensiblePlays(
  { grid, rackIndex, lexicon, isBagEmpty, exchangeable }: SearchContext,
  least: Mark,
): EncodedPlay[] {
  const plain: EncodedPlay[] = []
  const withBlank: EncodedPlay[] = []
  forEachPlay(grid, rackIndex, lexicon.graph, least, (play) => {
    const plays = rackIndex.blanks & ~play.kept ? withBlank : plain
    plays.push(copyOf(play))
  })
  const enough = plain.reduce((most, { score }) => Math.max(most, score + BLANK_GAIN), BLANK_SCORE)
  const worthy = withBlank.filter(({ score, kept }) => score >= enough || (isBagEmpty && !kept))
  if (worthy.length > 0) return worthy
  return plain.length > 0 || exchangeable > 0 ? plain : withBlank
}

/** Plays an everyday word that scores near a random target. It takes a rarer word only in place of a pass, or of the game's end. */
export function gentle({ least, most }: Aim): (context: SearchContext) => TurnMove {
  return (context) => {
    const target = least + context.random() * (most - least)
    const costOfLength = context.lexicon.graph.marks.includes(ORDINARY) ? 0 : COST_OF_A_LONGER_WORD
    // Among moves near the target, a longer word opens the board for the person.
    const meritOf = ({ count, score, length }: EncodedPlay): number =>
      Math.min(count, 4) - Math.abs(score - target) - costOfLength * Math.max(0, length - SHORT_WORD)
    const fallback = exchangeOrPass(context)
    const wouldEnd = turnsLeftIn(context) === 1 && countsTowardsEnd(context.rules, { type: fallback.type, score: 0 })
    const everyday = sensiblePlays(context, EVERYDAY)
    const plays =
      everyday.length === 0 && (fallback.type === 'pass' || wouldEnd) ? sensiblePlays(context, ORDINARY) : everyday
    if (plays.length === 0) return fallback
    const best = plays.reduce((best, play) => (meritOf(play) > meritOf(best) ? play : best))
    return boardMoveOf(best, context)
  }
}
