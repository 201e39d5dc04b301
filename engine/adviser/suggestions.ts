// Describes a move with all that is needed to show it.
import type { Assessment, Suggestion } from '../../core/game/adviser'
import { positionOf } from '../../core/game/board'
import { findLayout, type Layout } from '../../core/game/layout'
import type { TurnMove } from '../../core/game/move'
import { scoreLayout } from '../../core/game/scoring'
import { isUnassignedBlank, letterOf } from '../../core/game/tiles'
import type { Placement } from '../../core/game/types'
import { leaveValuesOf } from '../computer/equity'
import { endsGame, outcomeOfEnding, type Turn } from '../computer/lastTurn'
import { keptWithout, tilesIn, type LeaveValues, type Slots } from '../computer/rackIndex'
import { searchContextOf, type SearchContext } from '../computer/searchContext'
import type { SeatSituation } from '../computer/situation'
import { seededRandom } from '../rules/random'
import { OFFENSIVE } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { knownPlacement, knownTile } from './position'

export interface AdviserContext extends SearchContext {
  leaves: LeaveValues
  /** A move that ends the game has no later turns, so its equity is what the racks then bring. */
  equityOf(play: Turn['play'], kept: Slots): number
}

export function adviserContextOf(situation: SeatSituation, lexicon: Lexicon): AdviserContext {
  const context = searchContextOf(situation, lexicon, seededRandom(1))
  const leaves = leaveValuesOf(context)
  function equityOf(play: Turn['play'], kept: Slots): number {
    const score = play?.score ?? 0
    const rest = !score && endsGame({ play, kept }, context) ? outcomeOfEnding(kept, context).gain : leaves[kept]!
    return Math.round((score + rest) * 10) / 10 + 0
  }
  return { ...context, leaves, equityOf }
}

export function boardMove(
  layout: Layout,
  score: number,
  kept: Slots,
  { rackIndex, equityOf, lexicon }: AdviserContext,
): Suggestion {
  const { board, placed, words, direction } = layout
  const spellings = words.map((squares) => squares.map((square) => letterOf(board[square]!)).join(''))
  return {
    type: 'boardMove',
    placements: placed.map((square) => ({ pos: positionOf(square), tile: board[square]! })),
    score,
    equity: equityOf({ score }, kept),
    leave: tilesIn(rackIndex, kept),
    word: spellings[0]!,
    start: positionOf(words[0]![0]!),
    direction,
    ...(spellings.some((spelling) => lexicon.markOf(spelling) === OFFENSIVE) && { isOffensive: true }),
  }
}

export function moveOffBoard(kept: Slots, { rackIndex, equityOf }: AdviserContext): Suggestion {
  const rating = { placements: [], score: 0, equity: equityOf(null, kept), leave: tilesIn(rackIndex, kept) }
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

/** `null` if the tiles are not the rack's, cannot lie there, or are more than may be exchanged. */
export function rate(move: TurnMove, context: AdviserContext): Rated | null {
  const { tileSet } = context.lexicon
  if (move.type === 'boardMove') {
    const placements = move.placements.map((placement) => knownPlacement(placement, tileSet))
    return ratePlacements(placements, context)
  }
  const exchanged = move.type === 'exchange' ? move.exchanged.map((tile) => knownTile(tile, tileSet)) : []
  const kept = keptWithout(context.rackIndex, exchanged)
  if (kept === null || exchanged.length > context.exchangeable) return null
  return { suggestion: moveOffBoard(kept, context), unknownWords: [] }
}
