import type { PlacedTile } from '../../core/game/types'
import { gameStateFor } from './gameState'
import type { RoomState } from './roomState'

/** What a list of games shows of one. It holds nothing that an observer could not see. */
export interface GameOverview {
  players: { name: string; score: number }[]
  /** `null` once the game has ended. */
  playerToMove: number | null
  /** Seats: none until the game has ended, and several in a tie. */
  winners: number[]
  placedTiles: PlacedTile[]
}

export function overviewOf(state: RoomState): GameOverview {
  const { players, playerToMove, placedTiles, gameEnded, winners } = gameStateFor(state, null, [])
  return {
    players: players.map(({ name, score }) => ({ name, score })),
    playerToMove: gameEnded ? null : playerToMove,
    winners: winners ?? [],
    placedTiles,
  }
}
