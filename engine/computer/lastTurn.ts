// The turn that can end a game with nobody out, and what that ending is worth.
import { countsTowardsEnd, turnsToEnd } from '../../core/game/ending'
import { pointsOf, sum } from '../../core/game/scoring'
import { RACK_SIZE } from '../../core/game/tiles'
import { countBits } from '../words/graph'
import type { CandidateMove } from './candidates'
import { unseenTiles } from './equity'
import type { RackIndex, Slots } from './rackIndex'
import type { SearchContext } from './searchContext'
import type { SeatSituation } from './situation'
import { chanceOfMargin, winChance, type Outcome } from './winChance'

/** All that the ending asks of a move. With no `play` it is an exchange, or the pass if it keeps every tile. */
export interface Turn {
  play: { score: number } | null
  kept: Slots
}

/** The scale of a logistic curve whose standard deviation is 1. */
const LOGISTIC_SCALE = Math.sqrt(3) / Math.PI

/** How many more turns that count towards the end would end the game. */
export function turnsLeftIn({
  rules,
  players,
  scorelessTurns,
}: Pick<SeatSituation, 'rules' | 'players' | 'scorelessTurns'>): number {
  return Math.max(1, turnsToEnd(rules, players) - scorelessTurns)
}

export function bringsEndNearer({ play, kept }: Turn, { all }: RackIndex, rules: SeatSituation['rules']): boolean {
  const type = play ? 'boardMove' : kept === all ? 'pass' : 'exchange'
  return countsTowardsEnd(rules, { type, score: play?.score ?? 0 })
}

/** Whether a move ends the game with nobody out. */
export function endsGame(turn: Turn, context: SearchContext): boolean {
  const goesOut = context.isBagEmpty && turn.play && !turn.kept
  return !goesOut && turnsLeftIn(context) === 1 && bringsEndNearer(turn, context.rackIndex, context.rules)
}

/** If the game ends once the mover has kept these tiles and drawn. Each then loses their rack, which may be unknown. */
export function outcomeOfEnding(kept: Slots, context: SearchContext): Outcome {
  const { rackIndex, isBagEmpty, players, lead } = context
  const unseen = unseenTiles(context).map(pointsOf)
  const count = Math.max(1, unseen.length)
  const mean = sum(unseen) / count
  const theirs = Math.min(RACK_SIZE, unseen.length / (players - 1))
  const drawn = isBagEmpty ? 0 : countBits(rackIndex.all ^ kept)
  const gain = (sum(unseen) * (theirs - drawn)) / count - rackIndex.points[kept]!
  // The variance of the difference of two draws from the same tiles, with none put back.
  const spread = sum(unseen.map((points) => (points - mean) ** 2)) / Math.max(1, count - 1)
  const variance = spread * Math.max(0, theirs + drawn - (theirs - drawn) ** 2 / count)
  return { gain, winChance: chanceOfMargin(lead + gain, LOGISTIC_SCALE * Math.sqrt(variance)) }
}

/** What a move brings with no looking ahead: the ending if it ends the game, and otherwise its merit. */
export function outcomeAtSight(
  move: Turn & Pick<CandidateMove, 'merit'>,
  context: SearchContext,
  bag: number,
): Outcome {
  if (endsGame(move, context)) return outcomeOfEnding(move.kept, context)
  return { gain: move.merit, winChance: winChance(context.lead + move.merit, bag, context.players) }
}
