// An `Adviser`'s answers, as pure functions of a lexicon.
import type { AdviserPosition, Assessment, Suggestion } from '../../core/game/adviser'
import type { Move } from '../../core/game/move'
import { positionOf } from '../../core/game/board'
import { isUnassignedBlank, letterOf } from '../../core/game/tiles'
import type { Placement } from '../../core/game/types'
import { worthOfKeeping } from '../computer/equity'
import { exchangesOf, keptWithout, tilesIn, type Slots } from '../computer/hand'
import { placementsOf } from '../computer/moveFinder'
import { forEachPlay, type Play } from '../computer/search'
import { Shortlist } from '../computer/shortlist'
import { thinkingAbout, type Thinking } from '../computer/thinking'
import { layOut, type Layout } from '../rules/placement'
import { Refusal } from '../rules/refusal'
import { scoreLayout } from '../rules/scoring'
import { isPlayable } from '../rules/spelling'
import { OFFENSIVE } from '../words/graph'
import type { Lexicon } from '../words/lexicon'
import { knownPlacement, knownTile, situationAt } from './position'

interface Study extends Thinking {
  equityOf(score: number, kept: Slots): number
}

function studyOf(position: AdviserPosition, lexicon: Lexicon): Study {
  const thinking = thinkingAbout(situationAt(position, lexicon.tileSet), lexicon, () => 0)
  const worthOf = worthOfKeeping(thinking)
  return { ...thinking, equityOf: (score, kept) => Math.round((score + worthOf(kept)) * 10) / 10 + 0 }
}

/** Offensive words are legal, so they are visited too. */
function forEachLegalPlay({ grid, hand, lexicon, equityOf }: Study, visit: (play: Play, equity: number) => void): void {
  forEachPlay(grid, hand, lexicon.graph, OFFENSIVE, (play) => visit(play, equityOf(play.score, play.kept)))
}

/** What each exchange keeps, and then the pass. As in a room, any tiles may be exchanged while the bag has one. */
function leavesOffBoard({ hand, isBagEmpty }: Study): Slots[] {
  return [...(isBagEmpty ? [] : exchangesOf(hand)), hand.all]
}

function boardMove(layout: Layout, score: number, kept: Slots, { hand, equityOf }: Study): Suggestion {
  const { board, placed, words, direction } = layout
  const mainWord = words[0]!
  return {
    type: 'boardMove',
    placements: placed.map((square) => ({ pos: positionOf(square), tile: board[square]! })),
    score,
    equity: equityOf(score, kept),
    leave: tilesIn(hand, kept),
    word: mainWord.map((square) => letterOf(board[square]!)).join(''),
    start: positionOf(mainWord[0]!),
    direction,
  }
}

function moveOffBoard(kept: Slots, { hand, equityOf }: Study): Suggestion {
  const rating = { placements: [], score: 0, equity: equityOf(0, kept), leave: tilesIn(hand, kept) }
  if (kept === hand.all) return { type: 'pass', ...rating }
  return { type: 'exchange', ...rating, exchanged: tilesIn(hand, hand.all ^ kept) }
}

/** Takes a word in any letter case, with or without its accents. */
export function hasWord(word: string, lexicon: Lexicon): boolean {
  return isPlayable(word, lexicon)
}

export function bestMoves(position: AdviserPosition, count: number, lexicon: Lexicon): Suggestion[] {
  if (!(count >= 0)) throw new RangeError('count must be how many moves to give, or Infinity for all.')
  const study = studyOf(position, lexicon)
  const shortlist = new Shortlist(count)
  forEachLegalPlay(study, (play, equity) => shortlist.add(play, equity))
  const plays = shortlist.best().map(({ play }) => {
    const layout = layOut(study.board, placementsOf(play, study.hand, lexicon.tileSet))
    return boardMove(layout, play.score, play.kept, study)
  })
  const others = leavesOffBoard(study).map((kept) => moveOffBoard(kept, study))
  return [...plays, ...others].sort((a, b) => b.equity - a.equity).slice(0, count)
}

type Rated = Suggestion & Pick<Assessment, 'unknownWords'>

function ratePlacements(placements: Placement[], study: Study): Rated | null {
  const tiles = placements.map(({ tile }) => tile)
  const kept = keptWithout(study.hand, tiles)
  if (kept === null || tiles.some(isUnassignedBlank)) return null
  try {
    const layout = layOut(study.board, placements)
    const { words, total } = scoreLayout(layout)
    const unknownWords = words.map(({ word }) => word).filter((word) => !study.lexicon.has(word))
    return { ...boardMove(layout, total, kept, study), unknownWords }
  } catch (error) {
    if (error instanceof Refusal) return null
    throw error
  }
}

function rate(move: Move, study: Study): Rated | null {
  const { tileSet } = study.lexicon
  if (move.type === 'boardMove') {
    const placements = move.placements.map((placement) => knownPlacement(placement, tileSet))
    return ratePlacements(placements, study)
  }
  const exchanged = move.type === 'exchange' ? move.exchanged.map((tile) => knownTile(tile, tileSet)) : []
  const kept = keptWithout(study.hand, exchanged)
  return kept === null ? null : { ...moveOffBoard(kept, study), unknownWords: [] }
}

export function assess(position: AdviserPosition, move: Move, lexicon: Lexicon): Assessment | null {
  const study = studyOf(position, lexicon)
  const rated = rate(move, study)
  if (!rated) return null
  const equities = leavesOffBoard(study).map((kept) => study.equityOf(0, kept))
  forEachLegalPlay(study, (_, equity) => equities.push(equity))
  return { ...rated, rank: 1 + equities.filter((equity) => equity > rated.equity).length, legalMoves: equities.length }
}
