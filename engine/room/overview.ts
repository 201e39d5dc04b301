import { playsThatStand } from '../../core/game/history'
import type { PlacedTile } from '../../core/game/types'
import { stateOfMatch } from '../game/matchViews'
import type { RoomState } from './roomState'

export interface LastPlay {
  seat: number
  /** The play's main word. */
  word: string
  score: number
  /** In milliseconds since the Unix epoch. */
  at: number
}

/** What a list of games shows of one. It holds nothing that an observer could not see. */
export interface GameOverview {
  players: { name: string; score: number }[]
  /** `null` once the game has ended. */
  playerToMove: number | null
  /** Seats: none until the game has ended, and several in a tie. */
  winners: number[]
  placedTiles: PlacedTile[]
  /** The last play that stands: `null` while the board is empty. */
  lastPlay: LastPlay | null
  /** In milliseconds since the Unix epoch: `null` until the game has ended. */
  endedAt: number | null
}

function lastPlayOf({ game, turnTimes }: RoomState): LastPlay | null {
  const last = playsThatStand(game.turns).at(-1)
  if (!last) return null
  const index = game.turns.findIndex((turn) => turn === last)
  return { seat: last.seat, word: last.words[0]!.word, score: last.score, at: turnTimes[index]! }
}

export function overviewOf(state: RoomState): GameOverview {
  const seated = state.seats.map(({ name }) => ({ name, connected: false }))
  const { players, playerToMove, placedTiles, gameEnded, winners } = stateOfMatch(state.game, null, seated, 0)
  return {
    players: players.map(({ name, score }) => ({ name, score })),
    playerToMove: gameEnded ? null : playerToMove,
    winners: winners ?? [],
    placedTiles,
    lastPlay: lastPlayOf(state),
    endedAt: gameEnded ? state.turnTimes.at(-1)! : null,
  }
}
