import { columnName, EMPTY_BOARD, positionOf, withPlacements } from './board'
import { seatOfMove, type Game, type Move, type Play, type Seat } from './game'

/** Every player's score after each move, without end bonuses. */
export function scoresByMove({ players, moves }: Pick<Game, 'players' | 'moves'>): number[][] {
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

/** The game as it stood after the move at `index`. */
export function gameAfter(game: Game, index: number): Game {
  if (index >= game.moves.length - 1) return game
  const moves = game.moves.slice(0, index + 1)
  const scores = scoresByMove(game)[index]!
  return {
    ...game,
    moves,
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

export function bestMoveOf({ moves }: Pick<Game, 'moves'>, seat: Seat): Move | undefined {
  return moves.filter((move) => move.seat === seat && move.type === 'boardMove').sort((a, b) => b.score - a.score)[0]
}
