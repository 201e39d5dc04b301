import type { ClientGame, GameSoFar, PastMove } from '../game/game'
import { countsTowardsEnd } from '../game/ending'
import { scoresByMove } from '../game/history'
import { tilesOfPlay, type GameRecord, type RecordAction, type RecordRack, type RecordTurn } from './record'
import { hiddenTiles, lastRacks, withEndgameRacks } from './endgameRacks'
import { positionsOf } from './recordPositions'
import { RACK_SIZE, unassigned } from '../game/tiles'
import { seatsInPlay } from '../game/turnOrder'
import type { KnownTiles } from '../languages/tileSets'
import type { Tile } from '../game/types'

/** Whether there is a game to write down. A `GameState` does not say which move laid which tile. */
export function canRecord({ moves }: Pick<ClientGame, 'moves'>): boolean {
  return moves.length > 0 && moves.every((move) => move.play || move.type !== 'boardMove')
}

function actionOf({ type, play, own, count }: PastMove): RecordAction {
  if (play) return { type: 'boardMove', play }
  if (type === 'exchange') return { type, tiles: own?.exchanged ?? [], count: own?.exchanged?.length ?? count ?? null }
  return { type: type === 'resign' ? type : 'pass' }
}

/** Of a rack that it never saw, a client knows the tiles that were played. */
function rackOf(seen: readonly Tile[] | undefined, played: readonly Tile[] = []): RecordRack {
  return { tiles: (seen ?? played).map(unassigned), kind: seen || played.length === RACK_SIZE ? 'whole' : 'partial' }
}

function endTurns(game: GameSoFar, racks: readonly RecordRack[], tilesLeft: readonly Tile[]): RecordTurn[] {
  const last = game.moves.at(-1)
  // A play for no points may be the last scoreless turn, with tiles still on its rack.
  const isOut = ({ tiles, kind }: RecordRack): boolean => !tiles.length && kind === 'whole'
  const wentOut = last?.play && (!countsTowardsEnd(game.rules, last) || isOut(racks[last.seat]!)) ? last.seat : null
  // No tiles are counted in a game that a resignation ends.
  const inPlay = last?.type === 'resign' ? [] : seatsInPlay(game.moves, game.players.length)
  const seats = wentOut !== null && game.rules.goingOut === 'double' ? [wentOut] : inPlay
  return seats.map((seat) => ({
    seat,
    score: game.players[seat]!.endBonus ?? 0,
    total: game.players[seat]!.score,
    ...(seat === wentOut
      ? { type: 'endBonus', rack: rackOf([]), tiles: tilesLeft }
      : { type: 'endPenalty', rack: racks[seat]! }),
  }))
}

/**
 * The record of a game for which `canRecord` holds. A move's rack is whole where it has `own`, or can be worked out.
 * `racks` are the tiles that each seat holds now, for a caller who knows more than the player's own.
 */
export function recordOfGame(
  game: GameSoFar,
  names: readonly string[],
  tileSet: KnownTiles,
  racks: readonly (readonly Tile[] | undefined)[] = names.map((_, seat) =>
    seat === game.mySeat ? game.rack : undefined,
  ),
): GameRecord {
  const totals = scoresByMove(game)
  const moves = game.moves.map((move, index) => ({
    ...actionOf(move),
    seat: move.seat,
    rack: rackOf(move.own?.rack, move.play && tilesOfPlay(move.play)),
    score: move.score,
    total: totals[index]![move.seat]!,
  }))
  const players = names.map((name, seat) => ({ name, rack: game.ended ? undefined : racks[seat] }))
  const positions = positionsOf({ players, turns: moves, tileSet })
  const seen = racks.flatMap((tiles) => tiles ?? [])
  const hidden = hiddenTiles(game, tileSet, seen)
  const last = lastRacks(game, positions.at(-1)!, racks, hidden)
  const turns = withEndgameRacks(moves, positions, last)
  const ending = game.ended ? endTurns(game, last, [...seen, ...hidden]) : []
  return { players, turns: [...turns, ...ending], tileSet, rules: game.rules }
}
