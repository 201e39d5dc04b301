import { columnName, EMPTY_BOARD, positionOf, withPlacements } from './board'
import { seatOfMove, type Game, type GameSoFar, type PastMove, type Play, type Seat } from './game'
import { unassigned } from './tiles'
import type { Tile } from './types'

/** Every player's score after each move, without end bonuses. */
export function scoresByMove({ players, moves }: Pick<GameSoFar, 'players' | 'moves'>): number[][] {
  const scores = players.map(() => 0)
  return moves.map((move) => {
    scores[move.seat]! += move.score
    return [...scores]
  })
}

/** Where a word starts, as clubs write it: row first when across (8H), column first when down (H8). */
export function notationOf({ squares, direction }: Play): string {
  const { x, y } = positionOf(squares[0]!)
  return direction === 'across' ? y + columnName(x) : columnName(x) + y
}

/** Whether the board can be rebuilt move by move. A `GameState` does not say which move laid which tile. */
export function hasPlacements({ moves }: Pick<Game, 'moves'>): boolean {
  return moves.some((move) => move.play) && moves.every((move) => move.play || move.type !== 'boardMove')
}

/** What the bag held after the move at `index`. Only a play changes that. */
function bagAfter({ moves, tilesRemaining }: Game, index: number): number {
  const last = moves.findLast((move, at) => at <= index && move.play)
  const first = moves.find((move) => move.play)
  if (last) return last.tilesRemaining ?? tilesRemaining
  return first ? (first.tilesRemaining ?? tilesRemaining) + first.play!.placements.length : tilesRemaining
}

/** The rack that the player made the move at `index` from, or held while it was made: as much of it as is known. */
function rackAt({ moves, mySeat, rack }: Game, index: number): readonly Tile[] {
  const next = moves.find((move, at) => at >= index && move.seat === mySeat && (move.own || move.type !== 'pass'))
  return next ? (next.own?.rack ?? next.play?.placements.map(({ tile }) => unassigned(tile)) ?? []) : rack
}

/** How many passes in a row the game now ends with. */
function trailingPasses({ moves }: Game): number {
  return moves.length - 1 - moves.findLastIndex((move) => move.type !== 'pass')
}

/** The server ends a game when every player has passed twice in a row. */
export function wouldPassEndGame(game: Game): boolean {
  return trailingPasses(game) + 1 >= 2 * game.players.length
}

/** The game as it stood after the move at `index`. */
export function gameAfter(game: Game, index: number): Game {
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
      moves.flatMap((move) => move.play?.placements ?? []),
    ),
    players: game.players.map((player, seat) => ({ ...player, score: scores[seat]!, endBonus: null })),
    toMove: seatOfMove(game, index + 1),
    ended: false,
  }
}

/** The seats with the top score: several in a tie. */
export function winnersOf({ players }: Pick<Game, 'players'>): Seat[] {
  const top = Math.max(...players.map((player) => player.score))
  return players.flatMap((player, seat) => (player.score === top ? seat : []))
}

export function bestMoveOf({ moves }: Pick<Game, 'moves'>, seat: Seat): PastMove | undefined {
  return moves.filter((move) => move.seat === seat && move.type === 'boardMove').sort((a, b) => b.score - a.score)[0]
}
