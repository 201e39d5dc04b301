import type { TurnMove } from '../../../core/game/move'
import { RACK_SIZE } from '../../../core/game/tiles'
import { ORDINARY } from '../../words/graph'
import { candidatesOf, moveOf, type CandidateMove } from '../candidates'
import { unseenTiles } from '../equity'
import { bringsEndNearer, endsGame, outcomeAtSight, outcomeOfEnding, turnsLeftIn, type Turn } from '../lastTurn'
import { keptWithout, leavesOffBoard } from '../rackIndex'
import type { SearchContext } from '../searchContext'
import { chanceOfMargin } from '../winChance'

function chanceOfPlayingOn(move: CandidateMove, context: SearchContext): number {
  const { isBagEmpty, players, lead } = context
  if (isBagEmpty && !move.kept) return chanceOfMargin(lead + move.merit)
  const bag = isBagEmpty ? 0 : Math.max(1, unseenTiles(context).length - RACK_SIZE * (players - 1))
  return outcomeAtSight(move, context, bag).winChance
}

/**
 * A level's `chosen` move, unless the game may end before its next turn. Then it ends the game if that is its best
 * chance to win, and does not bring a worse ending nearer.
 */
export function mindingTheEnd(chosen: TurnMove, context: SearchContext): TurnMove {
  const { rackIndex, rules, exchangeable, players } = context
  if (turnsLeftIn(context) > players) return chosen

  const isNearer = (turn: Turn): boolean => bringsEndNearer(turn, rackIndex, rules)
  const playingOn = candidatesOf(context, ORDINARY, Infinity).find((move) => !isNearer(move))
  const chanceToBeat = playingOn ? chanceOfPlayingOn(playingOn, context) : -Infinity
  const [ending] = leavesOffBoard(rackIndex, exchangeable)
    .map((kept) => ({ play: null, kept, ...outcomeOfEnding(kept, context) }))
    .filter((move) => endsGame(move, context) && move.winChance > chanceToBeat)
    .sort((a, b) => b.winChance - a.winChance || b.gain - a.gain)
  if (ending) return moveOf(ending, context)
  if (!playingOn || chosen.type === 'boardMove') return chosen

  const kept = keptWithout(rackIndex, chosen.type === 'exchange' ? chosen.exchanged : [])!
  const isWorse = isNearer({ play: null, kept }) && outcomeOfEnding(kept, context).winChance <= chanceToBeat
  return isWorse ? moveOf(playingOn, context) : chosen
}
