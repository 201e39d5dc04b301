import { EVERYDAY } from '../../words/graph'
import { copyOf, forEachPlay, type Play } from '../search'
import type { Choice } from '../situation'
import { playing, withoutAWord, type Thinking } from '../thinking'

/** What a level likes to score in a turn. */
export interface Aim {
  least: number
  most: number
}

/** A move is worth a blank if it scores this much, and this much more than any move without one. */
const BLANK_SCORE = 25
const BLANK_GAIN = 10

/** The everyday moves to choose among. A blank is neither spent on a poor move nor kept from a good one. */
function sensiblePlays({ grid, hand, lexicon, isBagEmpty, exchangeable }: Thinking): Play[] {
  const plain: Play[] = []
  const withBlank: Play[] = []
  forEachPlay(grid, hand, lexicon.graph, EVERYDAY, (play) => {
    const plays = hand.blanks & ~play.kept ? withBlank : plain
    plays.push(copyOf(play))
  })
  const enough = plain.reduce((most, { score }) => Math.max(most, score + BLANK_GAIN), BLANK_SCORE)
  const worthy = withBlank.filter(({ score, kept }) => score >= enough || (isBagEmpty && !kept))
  if (worthy.length > 0) return worthy
  return plain.length > 0 || exchangeable > 0 ? plain : withBlank
}

/** Plays an everyday word that scores near a random target. */
export function gentle({ least, most }: Aim): (thinking: Thinking) => Choice {
  return (thinking) => {
    const target = least + thinking.random() * (most - least)
    // Among moves near the target, a longer word opens the board for the person.
    const meritOf = ({ count, score }: Play): number => Math.min(count, 4) - Math.abs(score - target)
    const plays = sensiblePlays(thinking)
    if (plays.length === 0) return withoutAWord(thinking)
    const best = plays.reduce((best, play) => (meritOf(play) > meritOf(best) ? play : best))
    return playing(best, thinking)
  }
}
