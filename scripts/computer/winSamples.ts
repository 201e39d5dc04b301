import { leaveWeightsOf, leaveValue } from '../../engine/computer/leaves'
import { byEquity } from '../../engine/computer/levels/expert'
import { searchContextOf } from '../../engine/computer/searchContext'
import { chanceOfMargin } from '../../engine/computer/winChance'
import type { Lexicon } from '../../engine/words/lexicon'
import { leaveOf } from './learning'
import { playGame, type MoveChooser } from './selfPlay'

export interface WinSample {
  /** The mover's lead plus the move's equity. */
  ahead: number
  bag: number
  /** 1, 0.5 or 0. */
  result: number
}

/** Each move of a self-played game that is made with tiles in the bag, and how the game ended for its player. */
export function winSamples(lexicon: Lexicon, seed: number): WinSample[] {
  const { tileSet } = lexicon
  const player: MoveChooser = (situation, random) => byEquity(searchContextOf(situation, lexicon, random))
  const turns = [...playGame([player, player], lexicon, seed)]
  const { scores } = turns.at(-1)!.after
  return turns
    .filter(({ before, choice }) => before.bag.length > 0 && choice.type !== 'pass')
    .map((turn) => {
      const { seat, before, after } = turn
      const lead = after.scores[seat]! - after.scores[1 - seat]!
      return {
        ahead: lead + leaveValue(leaveOf(turn), tileSet, leaveWeightsOf(tileSet)),
        bag: before.bag.length,
        result: chanceOfMargin(scores[seat]! - scores[1 - seat]!),
      }
    })
}
