import type { Board } from '../../core/game/board'
import { scorelessTurnsOf } from '../../core/game/ending'
import { isChallengedOff } from '../../core/game/history'
import { mostToExchange, type Rules } from '../../core/game/rules'
import { seatsInPlay, takesTurn } from '../../core/game/turnOrder'
import type { Tile } from '../../core/game/types'
import { type Match } from '../rules/match'
import { MAX_MOVES_BEFORE_EXCHANGE } from '../rules/referee'

/** All that the computer knows: no more than a person in its seat. Plain data, so it can be posted to another thread. */
export interface SeatSituation {
  rules: Rules
  board: Board
  rack: readonly Tile[]
  /** How many tiles it may exchange. */
  exchangeable: number
  isBagEmpty: boolean
  players: number
  /** Its score, less the best of the others who have not resigned. */
  lead: number
  /** How many turns in a row before this one count towards the end of the game. */
  scorelessTurns: number
}

/** After this many rounds with no word played, the computer stops exchanging, so a blocked game ends. */
const ROUNDS_OF_EXCHANGING = 3

export function situationOf({ rules, board, racks, bag, scores, turns }: Match, seat: number): SeatSituation {
  const playing = seatsInPlay(turns, racks.length)
  const lastWord = turns.findLastIndex(({ play }, index) => play && !isChallengedOff(turns, index))
  const turnsWithoutWord = turns.slice(lastWord + 1).filter(takesTurn).length
  const mayExchange =
    turnsWithoutWord < ROUNDS_OF_EXCHANGING * playing.length && turns.length < MAX_MOVES_BEFORE_EXCHANGE
  return {
    rules,
    board,
    rack: racks[seat]!,
    exchangeable: mayExchange ? mostToExchange(rules, bag.length) : 0,
    isBagEmpty: bag.length === 0,
    players: playing.length,
    scorelessTurns: scorelessTurnsOf(turns, rules),
    lead: scores[seat]! - Math.max(...playing.filter((other) => other !== seat).map((other) => scores[other]!)),
  }
}
