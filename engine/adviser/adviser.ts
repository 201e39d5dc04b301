// An `Adviser`'s answers, as pure functions of a lexicon.
import type { AdviserPosition, Assessment, Suggestion } from '../../core/game/adviser'
import type { TurnMove } from '../../core/game/move'
import { topByEquity } from '../computer/bestPlays'
import { placementsOf } from '../computer/moveFinder'
import { leavesOffBoard } from '../computer/rackIndex'
import { forEachPlay } from '../computer/search'
import { layOut } from '../rules/placement'
import { isPlayable } from '../rules/spelling'
import { OFFENSIVE } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { situationAt } from './position'
import { adviserContextOf, boardMove, moveOffBoard, rate } from './suggestions'

/** Takes a word in any letter case, with or without its accents. */
export function hasWord(word: string, lexicon: Lexicon): boolean {
  return isPlayable(word, lexicon)
}

export function bestMoves(position: AdviserPosition, count: number, lexicon: Lexicon): Suggestion[] {
  if (!(count >= 0)) throw new RangeError('count must be how many moves to give, or Infinity for all.')
  const context = adviserContextOf(situationAt(position, lexicon.tileSet), lexicon)
  // Offensive words are legal, so they count too.
  const plays = topByEquity(context, OFFENSIVE, context.leaves, count).map(({ play }) => {
    const layout = layOut(context.board, placementsOf(play, context.rackIndex, lexicon.tileSet))
    return boardMove(layout, play.score, play.kept, context)
  })
  const others = leavesOffBoard(context.rackIndex, context.exchangeable).map((kept) => moveOffBoard(kept, context))
  return [...plays, ...others].sort((a, b) => b.equity - a.equity).slice(0, count)
}

export function assess(position: AdviserPosition, move: TurnMove, lexicon: Lexicon): Assessment | null {
  const context = adviserContextOf(situationAt(position, lexicon.tileSet), lexicon)
  const rated = rate(move, context)
  if (!rated) return null
  const { suggestion, unknownWords } = rated
  const equities = leavesOffBoard(context.rackIndex, context.exchangeable).map((kept) => context.equityOf(null, kept))
  forEachPlay(context.grid, context.rackIndex, lexicon.graph, OFFENSIVE, (play) =>
    equities.push(context.equityOf(play, play.kept)),
  )
  return {
    ...suggestion,
    unknownWords,
    rank: 1 + equities.filter((equity) => equity > suggestion.equity).length,
    legalMoves: equities.length,
  }
}
