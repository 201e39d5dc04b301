import type { ClientGame, GameSoFar, PastMove } from '../game/game'
import { countsTowardsEnd } from '../game/ending'
import { playsThatStand, scoresByMove } from '../game/history'
import { tilesOfPlay, type GameRecord, type RecordAction, type RecordRack, type RecordTurn } from './record'
import { hiddenTiles, lastRacks, withEndgameRacks } from './endgameRacks'
import { isMove } from './recordGame'
import { positionsOf } from './recordPositions'
import { sum } from '../game/scoring'
import { RACK_SIZE, unassigned } from '../game/tiles'
import { seatsInPlay } from '../game/turnOrder'
import type { KnownTiles } from '../languages/tileSets'
import type { Tile } from '../game/types'

/** Whether there is a game to write down. A `GameState` need not say which move laid which tile. */
export function canRecord({ moves }: Pick<ClientGame, 'moves'>): boolean {
  return moves.length > 0 && moves.every((move) => move.play || move.type !== 'boardMove')
}

/** `source` is the move itself, or the play that it takes off. */
function actionOf({ type, own, count }: PastMove, source: PastMove): RecordAction {
  if (type === 'boardMove' || type === 'challengedOff') return { type, play: source.play! }
  if (type === 'exchange') return { type, tiles: own?.exchanged ?? [], count: own?.exchanged?.length ?? count ?? null }
  return { type }
}

/** Of a rack that it never saw, a client knows the tiles that were played. */
function rackOf(seen: readonly Tile[] | undefined, played: readonly Tile[] = []): RecordRack {
  return { tiles: (seen ?? played).map(unassigned), kind: seen || played.length === RACK_SIZE ? 'whole' : 'partial' }
}

function endTurns(
  game: GameSoFar,
  racks: readonly RecordRack[],
  tilesLeft: readonly Tile[],
  penalties: readonly RecordTurn[],
): RecordTurn[] {
  const inPlay = seatsInPlay(game.moves, game.players.length)
  // No tiles are counted in a game that has one player left.
  if (inPlay.length === 1) return []
  // A wrong challenge or a resignation may follow the play that went out.
  const last = playsThatStand(game.moves).at(-1)
  const isLastMove = last === game.moves.findLast(isMove)
  // A play for no points may be the last scoreless turn, with tiles still on its rack.
  const isOut = ({ tiles, kind }: RecordRack): boolean => !tiles.length && kind === 'whole'
  const wentOut =
    last && isLastMove && (!countsTowardsEnd(game.rules, last) || isOut(racks[last.seat]!)) ? last.seat : null
  const seats = wentOut !== null && game.rules.goingOut === 'double' ? [wentOut] : inPlay
  return seats.map((seat) => ({
    seat,
    score: game.players[seat]!.endBonus ?? 0,
    total: game.players[seat]!.score - sum(penalties.map((row) => (row.seat === seat ? row.score : 0))),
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
  const rows = game.moves.map((move, index): RecordTurn => {
    const source = move.type === 'challengedOff' ? game.moves[index - 1]! : move
    return {
      ...actionOf(move, source),
      seat: move.seat,
      rack: rackOf(source.own?.rack, source.play && tilesOfPlay(source.play)),
      score: move.score,
      total: totals[index]![move.seat]!,
    }
  })
  // A score sheet has the time penalties last, after the tiles are counted.
  const firstPenalty = game.ended ? rows.findLastIndex(({ type }) => type !== 'timePenalty') + 1 : rows.length
  const moves = rows.slice(0, firstPenalty)
  const penalties = rows
    .slice(firstPenalty)
    .map((row) => ({ ...row, total: row.total + (game.players[row.seat]!.endBonus ?? 0) }))
  const players = names.map((name, seat) => ({ name, rack: game.ended ? undefined : racks[seat] }))
  const positions = positionsOf({ players, turns: moves, tileSet })
  const seen = racks.flatMap((tiles) => tiles ?? [])
  const hidden = hiddenTiles(game, tileSet, seen)
  const last = lastRacks(game, positions.at(-1)!, racks, hidden)
  const turns = withEndgameRacks(moves, positions, last)
  const ending = game.ended ? endTurns(game, last, [...seen, ...hidden], penalties) : []
  return { players, turns: [...turns, ...ending, ...penalties], tileSet, rules: game.rules }
}
