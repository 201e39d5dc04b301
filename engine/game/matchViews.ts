// What a match looks like from outside, whether a room keeps it or a host does.
import { positionOf } from '../../core/game/board'
import { summaryOf, type Standing } from '../../core/game/game'
import { winnersOf } from '../../core/game/history'
import { hasChallenges, type Rules } from '../../core/game/rules'
import type { GameState } from '../../core/game/gameState'
import type { PlacedTile, PlayerSummary } from '../../core/game/types'
import type { TileSet } from '../../core/languages/tileSets'
import type { GameRecord } from '../../core/records/record'
import { recordOfGame } from '../../core/records/recordOfGame'
import { awaitsAcceptance, isOpenToChallenge } from '../rules/challenge'
import { clocksAt } from '../rules/clock'
import { seatToMove, type Match } from '../rules/match'

function scoreAndBonusOf({ scores, endBonuses }: Match, seat: number): Standing {
  return { score: scores[seat]!, endBonus: endBonuses?.[seat] ?? null }
}

function winnersOfMatch({ scores, turns }: Match): number[] {
  return winnersOf({ players: scores.map((score) => ({ score })), moves: turns })
}

/** What one seat, or an observer, may know: no other rack, and only the size of the bag. */
export function stateOfMatch(
  match: Match,
  seat: number | null,
  players: readonly Omit<PlayerSummary, keyof Standing>[],
  now: number,
): GameState & { rules: Rules } {
  const clocks = clocksAt(match, now)
  const placedTiles: PlacedTile[] = []
  match.board.forEach((tile, square) => tile && placedTiles.push({ position: positionOf(square), tile }))
  return {
    rules: { ...match.rules, boardLayout: match.rules.boardLayout.map((row) => [...row]) },
    myPlayerNumber: seat,
    playerToMove: seatToMove(match),
    players: players.map((player, index) => ({
      ...player,
      ...scoreAndBonusOf(match, index),
      ...(clocks && { clock: clocks[index] }),
    })),
    moveHistory: match.turns.map(summaryOf),
    tilesRemaining: match.bag.length,
    chatMessages: [],
    lastChatMessageReceived: 0,
    lastDefinitionReceived: 0,
    rack: seat === null ? [] : [...match.racks[seat]!],
    placedTiles,
    ...(hasChallenges(match.rules) && {
      canChallenge: seat === seatToMove(match) && isOpenToChallenge(match),
      lastPlayWentOut: awaitsAcceptance(match),
    }),
    gameEnded: match.endBonuses !== null,
    ...(match.endBonuses && { winners: winnersOfMatch(match) }),
  }
}

/** The moves so far, with everyone's racks. */
export function recordOfMatch(match: Match, names: readonly string[], tileSet: TileSet): GameRecord {
  const { board, bag, racks, turns, endBonuses, rules } = match
  const players = names.map((_, seat) => scoreAndBonusOf(match, seat))
  return recordOfGame(
    {
      rules,
      players,
      moves: turns,
      board,
      tilesRemaining: bag.length,
      mySeat: null,
      rack: [],
      ended: endBonuses !== null,
    },
    names,
    tileSet,
    racks,
  )
}
