// The rules of a record or a position that does not state them.
import { scorelessTurnsOf, turnsToEnd } from '../game/ending'
import { HOUSE_RULES, TOURNAMENT_RULES, type Rules } from '../game/rules'
import { LANGUAGE_INFO } from '../languages/languages'
import type { KnownTiles } from '../languages/tileSets'
import type { GameRecordInput, RecordTurn } from './record'
import { positionsOf } from './recordPositions'

/** Spanish tournaments allow an exchange while the bag has a tile. */
export function tournamentRulesFor({ language }: KnownTiles): Rules {
  return language === 'es' ? { ...TOURNAMENT_RULES, minBagToExchange: 1 } : TOURNAMENT_RULES
}

export function isOurWordList(lexicon = ''): boolean {
  return Object.values(LANGUAGE_INFO).some(({ wordListName }) => wordListName.toUpperCase() === lexicon.toUpperCase())
}

/** Whether a game ended as only a house game can, or as it cannot. `undefined` if the ending does not tell. */
function hasHouseEnding({ turns, players }: GameRecordInput): boolean | undefined {
  const hasPenalty = turns.some(({ type }) => type === 'endPenalty')
  if (turns.some(({ type }) => type === 'endBonus')) return hasPenalty
  if (!hasPenalty) return undefined
  const overrun = (rules: Rules): number => scorelessTurnsOf(turns, rules) - turnsToEnd(rules, players.length)
  const [isHouse, isTournament] = [overrun(HOUSE_RULES) === 0, overrun(TOURNAMENT_RULES) === 0]
  return isHouse === isTournament ? undefined : isHouse
}

/** A tournament's, unless the record shows itself to be of a house game. */
export function impliedRules(record: GameRecordInput, hasOurNotes: boolean): Rules {
  const tournament = tournamentRulesFor(record.tileSet)
  const positions = positionsOf(record)
  const isLateExchange = ({ type }: RecordTurn, index: number): boolean =>
    type === 'exchange' && (positions[index]!.tilesRemaining ?? Infinity) < tournament.minBagToExchange
  const isHouse =
    hasHouseEnding(record) ?? (isOurWordList(record.lexicon) || hasOurNotes || record.turns.some(isLateExchange))
  return isHouse ? HOUSE_RULES : tournament
}
