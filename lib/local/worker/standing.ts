import { winnersOf } from '../../../core/game/history'
import type { GameEvent } from '../../../engine/room/events'
import { gameStateFor } from '../../../engine/room/gameState'
import { replay } from '../../../engine/room/roomState'
import type { Standing } from './api'

export function standingOf(events: readonly GameEvent[]): Standing {
  const table = replay(events)
  const everyone = table.seats.map(() => true)
  const { players, playerToMove, placedTiles, gameEnded } = gameStateFor(table, null, everyone)
  return {
    players: players.map(({ name, score }) => ({ name, score })),
    playerToMove: gameEnded ? null : playerToMove,
    winners: gameEnded ? winnersOf({ players, moves: table.game.turns }) : [],
    placedTiles,
  }
}
