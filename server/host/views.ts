import type { GameSummary, GameView } from '../../shared/games'
import { TILE_SETS } from '../../core/languages/languages'
import type { HostedGame } from './hostedGame'
import { freeSeats } from './seating'

/** A game as one seat, or an observer, may see it. With `chatLines`, only the chat's last lines. */
export function viewOf(
  { room, wordList, rematch }: HostedGame,
  seat: number | null,
  chatLines = Infinity,
): Omit<GameView, 'wordsUrl'> {
  const { language, seats } = room.table
  const state = room.stateFor(seat)
  return {
    language,
    seats: seats.map(({ kind }) => kind),
    computers: seats.map((occupant) => (occupant.kind === 'bot' ? occupant.level : null)),
    freeSeats: freeSeats(room.table),
    rematch,
    wordList,
    tileSet: TILE_SETS[language],
    state: { ...state, chatMessages: state.chatMessages.slice(Math.max(0, state.chatMessages.length - chatLines)) },
  }
}

/** What a list of games shows of one. An observer may know it all. */
export function gameSummaryOf(game: HostedGame): GameSummary {
  const { computers, freeSeats, rematch, state } = viewOf(game, null, 0)
  return {
    players: state.players.map(({ name, score }) => ({ name, score })),
    playerToMove: state.gameEnded ? null : state.playerToMove,
    placedTiles: state.placedTiles,
    computers,
    freeSeats,
    rematch,
  }
}
