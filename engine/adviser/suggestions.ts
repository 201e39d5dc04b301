// Describes a move with all that is needed to show it.
import type { Assessment, Suggestion } from '../../core/game/adviser'
import { positionOf } from '../../core/game/board'
import { findLayout, type Layout } from '../../core/game/layout'
import type { TurnMove } from '../../core/game/move'
import { scoreLayout } from '../../core/game/scoring'
import { isUnassignedBlank, letterOf } from '../../core/game/tiles'
import type { Placement } from '../../core/game/types'
import { leaveValuesOf } from '../computer/equity'
import { keptWithout, tilesIn, type LeaveValues, type Slots } from '../computer/rackIndex'
import { searchContextOf, type SearchContext } from '../computer/searchContext'
import type { SeatSituation } from '../computer/situation'
import { seededRandom } from '../rules/random'
import type { Lexicon } from '../words/lexicon'
import { knownPlacement, knownTile } from './position'

export interface AdviserContext extends SearchContext {
  leaves: LeaveValues
  equityOf(score: number, kept: Slots): number
}

export function adviserContextOf(situation: SeatSituation, lexicon: Lexicon): AdviserContext {
  const context = searchContextOf(situation, lexicon, seededRandom(1))
  const leaves = leaveValuesOf(context)
  return { ...context, leaves, equityOf: (score, kept) => Math.round((score + leaves[kept]!) * 10) / 10 + 0 }
}

export function boardMove(
  layout: Layout,
  score: number,
  kept: Slots,
  { rackIndex, equityOf }: AdviserContext,
): Suggestion {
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

export function moveOffBoard(kept: Slots, { rackIndex, equityOf }: AdviserContext): Suggestion {
  const rating = { placements: [], score: 0, equity: equityOf(0, kept), leave: tilesIn(rackIndex, kept) }
  if (kept === rackIndex.all) return { type: 'pass', ...rating }
  return { type: 'exchange', ...rating, exchanged: tilesIn(rackIndex, rackIndex.all ^ kept) }
}

interface Rated extends Pick<Assessment, 'unknownWords'> {
  suggestion: Suggestion
}

function ratePlacements(placements: Placement[], context: AdviserContext): Rated | null {
  const tiles = placements.map(({ tile }) => tile)
  const kept = keptWithout(context.rackIndex, tiles)
  if (kept === null || tiles.some(isUnassignedBlank)) return null
  const layout = findLayout(context.board, placements)
  if ('fault' in layout) return null
  const { words, total } = scoreLayout(layout, context.rules)
  const unknownWords = words.map(({ word }) => word).filter((word) => !context.lexicon.has(word))
  return { suggestion: boardMove(layout, total, kept, context), unknownWords }
}

/** `null` if the tiles are not the rack's or cannot lie there. */
export function rate(move: TurnMove, context: AdviserContext): Rated | null {
  const { tileSet } = context.lexicon
  if (move.type === 'boardMove') {
    const placements = move.placements.map((placement) => knownPlacement(placement, tileSet))
    return ratePlacements(placements, context)
  }
  const exchanged = move.type === 'exchange' ? move.exchanged.map((tile) => knownTile(tile, tileSet)) : []
  const kept = keptWithout(context.rackIndex, exchanged)
  return kept === null ? null : { suggestion: moveOffBoard(kept, context), unknownWords: [] }
}
