import type { TurnMove } from '../../../core/game/move'
import { RACK_SIZE } from '../../../core/game/tiles'
import { ORDINARY } from '../../words/graph'
import type { EncodedPlay } from '../search'
import { bestPlay, boardMoveOf, type SearchContext } from '../searchContext'
import { roughLeaveValues, strong } from './strong'

/** How likely a player is to see a move. */
interface Sight {
  /** The chance, by how many tiles it lays. */
  byTiles: number[]
  /** What is left of that chance for each thing that makes a move harder to see. */
  forEachCrossing: number
  forABlank: number
  forARareCrossing: number
  /** By a rare word's length. */
  forARareWord: number[]
}

function chanceOfSeeing(play: EncodedPlay, sight: Sight, { rackIndex }: SearchContext): number {
  return (
    sight.byTiles[Math.min(play.count, RACK_SIZE)]! *
    sight.forEachCrossing ** Math.max(0, play.crossings - 1) *
    (rackIndex.blanks & ~play.kept ? sight.forABlank : 1) *
    (play.areCrossingsEveryday ? 1 : sight.forARareCrossing) *
    (play.isMainEveryday ? 1 : (sight.forARareWord[play.length] ?? 0))
  )
}

/** Judges moves as `strong` does, but sees only some of them. */
function withSight(sight: Sight): (context: SearchContext) => TurnMove {
  return (context) => {
    const leaves = roughLeaveValues(context)
    const best = bestPlay(context, ORDINARY, (play) =>
      context.random() < chanceOfSeeing(play, sight, context) ? play.score + leaves[play.kept]! : -Infinity,
    )
    // With so few moves that it saw none, a person keeps looking.
    return best ? boardMoveOf(best.play, context) : strong(context)
  }
}

/** Has learned the two-letter words, many threes and some fours. */
export const club = withSight({
  byTiles: [0, 0.75, 0.65, 0.5, 0.35, 0.2, 0.12, 0.17],
  forEachCrossing: 0.7,
  forABlank: 0.5,
  forARareCrossing: 0.6,
  forARareWord: [0, 0, 1, 0.5, 0.12],
})

/** Has learned the threes, half of the fours and some longer words, and looks harder for a bingo. */
export const advanced = withSight({
  byTiles: [0, 0.9, 0.85, 0.75, 0.65, 0.55, 0.45, 0.55],
  forEachCrossing: 0.85,
  forABlank: 0.65,
  forARareCrossing: 0.85,
  forARareWord: [0, 0, 1, 1, 0.5, 0.25, 0.15, 0.2, 0.2],
})
