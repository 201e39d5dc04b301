import { columnName, EMPTY_BOARD, positionOf, withPlacements } from './board'
import { countsTowardsEnd, turnsLeft } from './ending'
import type { ClientGame, GameSoFar, PastMove, Play, Seat } from './game'
import { RACK_SIZE, unassigned } from './tiles'
import { isResignation, seatsInPlay, seatToMoveAfter } from './turnOrder'
import type { Tile } from './types'

/** Every player's score after each move, without end bonuses. */
export function scoresByMove({ players, moves }: Pick<GameSoFar, 'players' | 'moves'>): number[][] {
  const scores = players.map(() => 0)
  return moves.map((move) => {
    scores[move.seat]! += move.score
    return [...scores]
  })
}

export function isChallengedOff(moves: readonly { type: string }[], index: number): boolean {
  return moves[index + 1]?.type === 'challengedOff'
}

export function playsThatStand(moves: readonly PastMove[]): PastMove[] {
  return moves.filter(({ type }, index) => type === 'boardMove' && !isChallengedOff(moves, index))
}

/** The row to mark on the board: the last, but for points that were added or taken after it. */
export function lastMoveOf(moves: readonly PastMove[]): PastMove | undefined {
  return moves.findLast(({ type }) => type !== 'timePenalty' && type !== 'challengeBonus')
}

/** Where a word starts, as clubs write it: row first when across (8H), column first when down (H8). */
export function notationOf({ squares, direction }: Play): string {
  const { x, y } = positionOf(squares[0]!)
  return direction === 'across' ? y + columnName(x) : columnName(x) + y
}

/** Whether the board can be rebuilt move by move. A `GameState` does not say which move laid which tile. */
export function hasPlacements({ moves }: Pick<ClientGame, 'moves'>): boolean {
  return moves.some((move) => move.play) && moves.every((move) => move.play || move.type !== 'boardMove')
}

/** What the bag held after the move at `index`. Only a play, its return or a resignation changes that. */
function bagAfter({ players, moves, tilesRemaining }: ClientGame, index: number): number {
  const changesBag = (move: PastMove): boolean => !!move.play || move.type === 'challengedOff' || isResignation(move)
  const last = moves.findLast((move, at) => at <= index && changesBag(move))
  const first = moves.find(changesBag)
  if (last) return last.tilesRemaining ?? tilesRemaining
  // The resignation that ends a game puts no tiles back.
  if (!first || (!first.play && players.length === 2)) return tilesRemaining
  return (first.tilesRemaining ?? tilesRemaining) + (first.play?.placements.length ?? -RACK_SIZE)
}

/** The rack that the player made the move at `index` from, or held while it was made: as much of it as is known. */
export function rackAt({ moves, mySeat, rack }: ClientGame, index: number): readonly Tile[] {
  const keepsRack = ({ type }: PastMove): boolean => type !== 'boardMove' && type !== 'exchange'
  const next = moves.find((move, at) => at >= index && move.seat === mySeat && (move.own || !keepsRack(move)))
  return next ? (next.own?.rack ?? next.play?.placements.map(({ tile }) => unassigned(tile)) ?? []) : rack
}

export function wouldEndGame({ moves, players, rules }: ClientGame, type: 'pass' | 'exchange'): boolean {
  return countsTowardsEnd(rules, { type, score: 0 }) && turnsLeft(moves, players.length, rules) <= 1
}

/** The game as it stood after the move at `index`. */
export function gameAfter(game: ClientGame, index: number): ClientGame {
  const rack = rackAt(game, index)
  if (index >= game.moves.length - 1) return { ...game, rack }
  const moves = game.moves.slice(0, index + 1)
  const scores = scoresByMove(game)[index]!
  return {
    ...game,
    moves,
    rack,
    tilesRemaining: bagAfter(game, index),
    board: withPlacements(
      EMPTY_BOARD,
      playsThatStand(moves).flatMap((move) => move.play?.placements ?? []),
    ),
    players: game.players.map((player, seat) => ({ ...player, score: scores[seat]!, endBonus: null })),
    toMove: seatToMoveAfter(moves, game.players.length),
    ended: false,
    lastPlayWentOut: false,
  }
}

/** Those that the host names, or else of the seats that did not resign, those with the top score. */
export function winnersOf({
  players,
  moves,
  winners,
}: Pick<ClientGame, 'moves' | 'winners'> & { players: readonly { score: number }[] }): Seat[] {
  if (winners) return [...winners]
  const seats = seatsInPlay(moves, players.length)
  const top = Math.max(...seats.map((seat) => players[seat]!.score))
  return seats.filter((seat) => players[seat]!.score === top)
}

export function bestMoveOf({ moves }: Pick<ClientGame, 'moves'>, seat: Seat): PastMove | undefined {
  return playsThatStand(moves)
    .filter((move) => move.seat === seat)
    .sort((a, b) => b.score - a.score)[0]
}
