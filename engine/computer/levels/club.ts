import type { Move } from '../../../core/game/move'
import { RACK_SIZE } from '../../../core/game/tiles'
import { ORDINARY } from '../../words/graph'
import type { EncodedPlay } from '../search'
import { bestPlay, boardMoveOf, type SearchContext } from '../searchContext'
import { roughLeaveValues, strong } from './strong'

/** The chance of seeing a move, by how many tiles it lays. */
const CHANCE_BY_TILES = [0, 0.75, 0.65, 0.5, 0.35, 0.2, 0.12, 0.17]
/** What is left of that chance for each thing that makes a move harder to see. */
const FOR_EACH_CROSSING = 0.7
const FOR_A_BLANK = 0.5
const FOR_A_RARE_CROSSING = 0.6
/** By a rare word's length. A club player has learned the two-letter words, many threes and some fours. */
const FOR_A_RARE_WORD = [0, 0, 1, 0.5, 0.12]

function chanceOfSeeing(play: EncodedPlay, { rackIndex }: SearchContext): number {
  return (
    CHANCE_BY_TILES[Math.min(play.count, RACK_SIZE)]! *
    FOR_EACH_CROSSING ** Math.max(0, play.crossings - 1) *
    (rackIndex.blanks & ~play.kept ? FOR_A_BLANK : 1) *
    (play.areCrossingsEveryday ? 1 : FOR_A_RARE_CROSSING) *
    (play.isMainEveryday ? 1 : (FOR_A_RARE_WORD[play.length] ?? 0))
  )
}

/** Judges moves as `strong` does, but sees only some of them. */
export function club(context: SearchContext): Move {
  const valueOfLeave = roughLeaveValues(context)
  const best = bestPlay(context, ORDINARY, (play) =>
    context.random() < chanceOfSeeing(play, context) ? play.score + valueOfLeave(play.kept) : -Infinity,
  )
  // With so few moves that it saw none, a person keeps looking.
  return best ? boardMoveOf(best.play, context) : strong(context)
}
