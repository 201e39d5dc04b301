// A record in the terms of a live game, so that the same parts draw both.
import { runThrough, squareAt, type Board } from '../game/board'
import type { ClientGame, PastMove, Play } from '../game/game'
import { crossing } from '../game/layout'
import type { TurnMove } from '../game/move'
import { isEndOfGame, tilesOfPlay, type GameRecord, type RecordTurn } from './record'
import type { RecordPosition } from './recordPositions'
import { letterOf, withoutTiles } from '../game/tiles'
import { isResignation, seatsInPlay, seatToMoveAfter, takesTurn } from '../game/turnOrder'
import type { Tile } from '../game/types'

/** Whether a turn is one that its player chose: a play, an exchange or a pass. */
export function isMove<Row extends { type: string }>(turn: Row): turn is Row & { type: TurnMove['type'] } {
  return turn.type === 'boardMove' || turn.type === 'exchange' || turn.type === 'pass'
}

/** The words that a play made on `board`, which holds its tiles: the main one first. */
export function wordsOf({ placements, direction, squares }: Play, board: Board): string[] {
  const crossWords = placements.map(({ pos }) => runThrough(board, squareAt(pos), crossing(direction)))
  return [squares, ...crossWords]
    .filter((run, index) => !index || run.length > 1)
    .map((run) => run.map((square) => letterOf(board[square]!)).join(''))
}

/** The tiles that a turn's player is known to have held. */
export function knownRack({ rack }: RecordTurn): readonly Tile[] {
  return rack.kind === 'standIn' ? [] : rack.tiles
}

/**
 * The game after `shown` turns, as the player of the last of them knew it: `rack` is what they kept. `moves` has only
 * the resignations, which bear on the result, as a record also has turns that are no moves.
 */
export function gameAt(
  { players, turns, rules }: GameRecord,
  positions: readonly RecordPosition[],
  shown: number,
): ClientGame {
  const { board, scores, tilesRemaining, rackSizes } = positions[shown]!
  const turn = turns[shown - 1]
  const past = turns.slice(0, shown)
  const resignations = past
    .filter(isResignation)
    .map(({ type, seat }) => ({ type, seat, score: 0, words: [] }) as PastMove)
  const nextMover = turns.slice(shown).find(takesTurn)?.seat
  const endTurns = past.filter(isEndOfGame)
  return {
    mySeat: null,
    toMove: nextMover ?? seatToMoveAfter(past, players.length),
    players: players.map(({ name }, seat) => ({
      name,
      score: scores[seat]!,
      endBonus: endTurns.find((end) => end.seat === seat)?.score ?? null,
      connected: false,
      lastSeen: null,
    })),
    moves: resignations,
    rules,
    board,
    rack:
      turn && rackSizes[turn.seat]
        ? withoutTiles(knownRack(turn), turn.type === 'boardMove' ? tilesOfPlay(turn.play) : [])
        : [],
    tilesRemaining: tilesRemaining ?? 0,
    ended: nextMover === undefined && (turns.some(isEndOfGame) || seatsInPlay(past, players.length).length === 1),
  }
}
