// An `Adviser`'s answers, as pure functions of a lexicon.
import type { AdviserPosition, Assessment, Suggestion } from '../../core/game/adviser'
import type { Move } from '../../core/game/move'
import { positionOf } from '../../core/game/board'
import { findLayout, type Layout } from '../../core/game/layout'
import { isUnassignedBlank, letterOf } from '../../core/game/tiles'
import type { Placement } from '../../core/game/types'
import { leaveValuesOf } from '../computer/equity'
import { exchangesOf, keptWithout, tilesIn, type Slots } from '../computer/rackIndex'
import { placementsOf } from '../computer/moveFinder'
import { forEachPlay, type EncodedPlay } from '../computer/search'
import { Shortlist } from '../computer/shortlist'
import { searchContextOf, type SearchContext } from '../computer/searchContext'
import { layOut } from '../rules/placement'
import { scoreLayout } from '../../core/game/scoring'
import { isPlayable } from '../rules/spelling'
import { OFFENSIVE } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { knownPlacement, knownTile, situationAt } from './position'

interface AdviserContext extends SearchContext {
  equityOf(score: number, kept: Slots): number
}

function adviserContextOf(position: AdviserPosition, lexicon: Lexicon): AdviserContext {
  const context = searchContextOf(situationAt(position, lexicon.tileSet), lexicon, () => 0)
  const valueOfLeave = leaveValuesOf(context)
  return { ...context, equityOf: (score, kept) => Math.round((score + valueOfLeave(kept)) * 10) / 10 + 0 }
}

/** Offensive words are legal, so they are visited too. */
function forEachLegalPlay(
  { grid, rackIndex, lexicon, equityOf }: AdviserContext,
  visit: (play: EncodedPlay, equity: number) => void,
): void {
  forEachPlay(grid, rackIndex, lexicon.graph, OFFENSIVE, (play) => visit(play, equityOf(play.score, play.kept)))
}

/** What each exchange keeps, and then the pass. As in a room, any tiles may be exchanged while the bag has one. */
function leavesOffBoard({ rackIndex, isBagEmpty }: AdviserContext): Slots[] {
  return [...(isBagEmpty ? [] : exchangesOf(rackIndex)), rackIndex.all]
}

function boardMove(layout: Layout, score: number, kept: Slots, { rackIndex, equityOf }: AdviserContext): Suggestion {
  const { board, placed, words, direction } = layout
  const mainWord = words[0]!
  return {
    type: 'boardMove',
    placements: placed.map((square) => ({ pos: positionOf(square), tile: board[square]! })),
    score,
    equity: equityOf(score, kept),
    leave: tilesIn(rackIndex, kept),
    word: mainWord.map((square) => letterOf(board[square]!)).join(''),
    start: positionOf(mainWord[0]!),
    direction,
  }
}

function moveOffBoard(kept: Slots, { rackIndex, equityOf }: AdviserContext): Suggestion {
  const rating = { placements: [], score: 0, equity: equityOf(0, kept), leave: tilesIn(rackIndex, kept) }
  if (kept === rackIndex.all) return { type: 'pass', ...rating }
  return { type: 'exchange', ...rating, exchanged: tilesIn(rackIndex, rackIndex.all ^ kept) }
}

/** Takes a word in any letter case, with or without its accents. */
export function hasWord(word: string, lexicon: Lexicon): boolean {
  return isPlayable(word, lexicon)
}

export function bestMoves(position: AdviserPosition, count: number, lexicon: Lexicon): Suggestion[] {
  if (!(count >= 0)) throw new RangeError('count must be how many moves to give, or Infinity for all.')
  const context = adviserContextOf(position, lexicon)
  const shortlist = new Shortlist(count)
  forEachLegalPlay(context, (play, equity) => shortlist.add(play, equity))
  const plays = shortlist.best().map(({ play }) => {
    const layout = layOut(context.board, placementsOf(play, context.rackIndex, lexicon.tileSet))
    return boardMove(layout, play.score, play.kept, context)
  })
  const others = leavesOffBoard(context).map((kept) => moveOffBoard(kept, context))
  return [...plays, ...others].sort((a, b) => b.equity - a.equity).slice(0, count)
}

type Rated = Suggestion & Pick<Assessment, 'unknownWords'>

function ratePlacements(placements: Placement[], context: AdviserContext): Rated | null {
  const tiles = placements.map(({ tile }) => tile)
  const kept = keptWithout(context.rackIndex, tiles)
  if (kept === null || tiles.some(isUnassignedBlank)) return null
  const layout = findLayout(context.board, placements)
  if ('fault' in layout) return null
  const { words, total } = scoreLayout(layout)
  const unknownWords = words.map(({ word }) => word).filter((word) => !context.lexicon.has(word))
  return { ...boardMove(layout, total, kept, context), unknownWords }
}

function rate(move: Move, context: AdviserContext): Rated | null {
  const { tileSet } = context.lexicon
  if (move.type === 'boardMove') {
    const placements = move.placements.map((placement) => knownPlacement(placement, tileSet))
    return ratePlacements(placements, context)
  }
  const exchanged = move.type === 'exchange' ? move.exchanged.map((tile) => knownTile(tile, tileSet)) : []
  const kept = keptWithout(context.rackIndex, exchanged)
  return kept === null ? null : { ...moveOffBoard(kept, context), unknownWords: [] }
}

export function assess(position: AdviserPosition, move: Move, lexicon: Lexicon): Assessment | null {
  const context = adviserContextOf(position, lexicon)
  const rated = rate(move, context)
  if (!rated) return null
  const equities = leavesOffBoard(context).map((kept) => context.equityOf(0, kept))
  forEachLegalPlay(context, (_, equity) => equities.push(equity))
  return { ...rated, rank: 1 + equities.filter((equity) => equity > rated.equity).length, legalMoves: equities.length }
}
