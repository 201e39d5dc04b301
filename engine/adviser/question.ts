// What every method of analysis starts from, and how it lists its answer.
import type { AnalysedMove, AnalysisPosition, Suggestion } from '../../core/game/adviser'
import { squareAt } from '../../core/game/board'
import type { TurnMove } from '../../core/game/move'
import { keyOf, letterOf } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import type { CandidateMove } from '../computer/candidates'
import { keptWithout } from '../computer/rackIndex'
import type { Outcome } from '../computer/winChance'
import type { Lexicon } from '../words/lexicon'
import { situationAt } from './position'
import { adviserContextOf, rate, type AdviserContext } from './suggestions'

/** How many moves an analysis lists, besides those that it is asked to include. */
export const LISTED = 5

const MOVE_TYPES: readonly TurnMove['type'][] = ['boardMove', 'exchange', 'pass']

export interface AnalysisQuestion {
  context: AdviserContext
  including: Suggestion[]
}

export function suggestionOf(move: TurnMove, context: AdviserContext): Suggestion {
  if (move.type === 'exchange' && move.exchanged.length > context.exchangeable) {
    const cause = context.isBagEmpty ? 'is empty' : 'holds too few tiles for it'
    throw new RangeError(`An exchange cannot be included: the bag ${cause}.`)
  }
  const rated = rate(move, context)
  if (!rated)
    throw new RangeError("A move to include cannot be made: its tiles are not the rack's, or cannot lie there.")
  return rated.suggestion
}

export function questionOf(
  position: AnalysisPosition,
  including: readonly TurnMove[],
  lexicon: Lexicon,
): AnalysisQuestion {
  const [lead, players] = [position.lead ?? 0, position.players ?? 2]
  if (!Number.isFinite(lead)) throw new RangeError("lead must be a number: the mover's score less the best other's.")
  if (![2, 3, 4].includes(players)) throw new RangeError('players must be 2, 3 or 4.')
  if (!Array.isArray(including)) throw new RangeError('including must be a list of moves.')
  if (!including.every((move) => MOVE_TYPES.includes(move?.type))) {
    throw new RangeError(`Each move to include must have a type: ${MOVE_TYPES.join(', ')}.`)
  }
  const situation = { ...situationAt(position, lexicon.tileSet), lead, players }
  const context = adviserContextOf(situation, lexicon)
  return { context, including: including.map((move) => suggestionOf(move, context)) }
}

/** The same for two moves just if they lay, or put back, the same tiles. */
export function identityOf(move: TurnMove): string {
  if (move.type === 'pass') return ''
  const tiles =
    move.type === 'exchange'
      ? move.exchanged.map(keyOf)
      : move.placements.map(({ pos, tile }) => `${squareAt(pos)}${keyOf(tile)}${letterOf(tile)}`)
  return tiles.sort().join()
}

/** A move as the search holds it, whatever it spells. */
export function candidateOf(move: Suggestion, { rackIndex, lexicon }: AdviserContext): CandidateMove {
  const tiles = move.type === 'exchange' ? move.exchanged : move.placements.map(({ tile }) => tile)
  const keptAfter = (count: number): number => keptWithout(rackIndex, tiles.slice(0, count))!
  const codeOf = (tile: Tile): number => lexicon.tileSet.alphabet.indexOf(letterOf(tile))
  const kept = keptAfter(tiles.length)
  if (move.type !== 'boardMove') return { play: null, kept, merit: move.equity }
  const play = {
    count: tiles.length,
    squares: move.placements.map(({ pos }) => squareAt(pos)),
    codes: tiles.map(codeOf),
    slots: tiles.map((_, index) => keptAfter(index) ^ keptAfter(index + 1)),
    score: move.score,
    kept,
    // An analysis reads none of the rest.
    place: 0,
    length: 0,
    crossings: 0,
    isMainEveryday: false,
    areCrossingsEveryday: false,
  }
  return { play, kept, merit: move.equity }
}

export function analysed(move: Suggestion, { gain, winChance }: Outcome): AnalysedMove {
  return { ...move, gain: Math.round(gain * 10) / 10 + 0, winChance: Math.round(winChance * 1000) / 1000 }
}

/** Of some moves in order, the first few and those that must be included, once each. */
export function listed<Found extends TurnMove>(moves: readonly Found[], { including }: AnalysisQuestion): Found[] {
  const wanted = including.map(identityOf)
  const distinct = [...new Map(moves.map((move) => [identityOf(move), move]))]
  return distinct.filter(([identity], place) => place < LISTED || wanted.includes(identity)).map(([, move]) => move)
}
