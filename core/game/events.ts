import { isMyTurn, summaryOf, type ClientGame } from './game'
import { winnersOf } from './history'
import { takesTurn } from './turnOrder'
import type { ChatMessage, ConnectionState, MoveSummary } from './types'

/** What `onEvent` tells the host. Player numbers start at 0. */
export type WordifyEvent =
  | { type: 'turn'; player: number; isMine: boolean }
  | { type: 'move'; player: number; isMine: boolean; index: number; move: MoveSummary }
  | { type: 'chat'; message: ChatMessage; isMine: boolean }
  | { type: 'gameOver'; winners: number[]; scores: number[] }
  | { type: 'refused'; message: string }
  | { type: 'connection'; state: ConnectionState }
  | { type: 'theme'; theme: 'auto' | 'light' | 'dark' }
  | { type: 'badFrame'; reason: string }

function isTurnTaken(event: WordifyEvent): boolean {
  return event.type === 'move' && takesTurn(event.move)
}

/** The events that lead from `before` to `game`. With no `before`, past moves raise none. */
export function eventsBetween(before: ClientGame | undefined, game: ClientGame): WordifyEvent[] {
  const known = (before ?? game).moves.length
  const events: WordifyEvent[] = game.moves.slice(known).map((move, offset) => ({
    type: 'move',
    player: move.seat,
    isMine: move.seat === game.mySeat,
    index: known + offset,
    move: summaryOf({ ...move, play: undefined }),
  }))
  if (game.ended) {
    const scores = game.players.map((player) => player.score)
    if (!before?.ended) events.push({ type: 'gameOver', winners: winnersOf(game), scores })
  } else if (events.some(isTurnTaken) || before?.toMove !== game.toMove || isMyTurn(before) !== isMyTurn(game)) {
    events.push({ type: 'turn', player: game.toMove, isMine: isMyTurn(game) })
  }
  return events
}
