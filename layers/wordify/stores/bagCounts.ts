import type { ClientGame, PastMove } from '../../../core/game/game'
import { hasPlacements } from '../../../core/game/history'
import { sum } from '../../../core/game/scoring'
import { RACK_SIZE, type LetterTable } from '../../../core/game/tiles'
import { isResignation } from '../../../core/game/turnOrder'

const laidBy = ({ play }: PastMove): number => play?.placements.length ?? 0

/** What the bag held after each move, from what it held before the first. */
function countsFrom(start: number, { players, moves }: ClientGame): number[] {
  const racks = players.map(() => RACK_SIZE)
  let [bag, seatsLeft, drawn] = [start, players.length, 0]
  return moves.map((move, index) => {
    if (move.type === 'challengedOff') {
      racks[move.seat]! += laidBy(moves[index - 1]!) - drawn
      return (bag += drawn)
    }
    drawn = Math.min(bag, laidBy(move))
    racks[move.seat]! += drawn - laidBy(move)
    // The resignation that ends a game puts no tiles back.
    const returned = isResignation(move) && --seatsLeft > 1 ? racks[move.seat]! : 0
    return (bag += returned - drawn)
  })
}

/**
 * Gives the replay the bag after each move, where a state gives it only after the last. An empty bag does not tell
 * when it ran out, so that takes the tile set's `counts`.
 */
export function withBagCounts(game: ClientGame, counts: LetterTable | null): ClientGame {
  if (!hasPlacements(game)) return game
  const laid = sum(game.moves.map(laidBy))
  const returned = countsFrom(laid, game).at(-1)!
  const countedBack = game.tilesRemaining + laid - returned
  const dealt = counts && sum(Object.values(counts)) - RACK_SIZE * game.players.length
  const fitting = [dealt ?? countedBack, countedBack].map((start) => countsFrom(start, game))
  const bags = fitting.find((after) => after.at(-1) === game.tilesRemaining)
  return bags ? { ...game, moves: game.moves.map((move, at) => ({ ...move, tilesRemaining: bags[at] })) } : game
}
