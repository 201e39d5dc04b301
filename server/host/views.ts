import { overviewOf, type GameOverview } from '../../engine/room/overview'
import type { RoomState } from '../../engine/room/roomState'
import type { GameSummary, GameView } from '../../shared/games'
import type { ChatMessage } from '../../core/game/types'
import type { OwnSummary } from '../storage/summaryNote'
import type { HostedGame } from './hostedGame'
import { allowsRematch, freeableSeats, freeSeats, hostSeat, invitedSeats, offerOf } from './seating'

/** A look-up is never cut between its senses: the view would take it as whole, and not fetch the rest. */
function lastLines(chat: ChatMessage[], count: number): ChatMessage[] {
  const start = Math.max(0, chat.length - count)
  const before = chat[start - 1]
  const isCut = (line: ChatMessage): boolean =>
    line.type === 'definition' &&
    before?.type === 'definition' &&
    line.word === before.word &&
    line.when === before.when
  return chat.slice(start).filter((line) => !isCut(line))
}

function seatingOf(state: RoomState): Omit<OwnSummary, keyof GameOverview> {
  return {
    computers: state.seats.map((occupant) => (occupant.kind === 'bot' ? occupant.level : null)),
    freeSeats: freeSeats(state),
    freeableSeats: freeableSeats(state),
    timesFreed: state.timesFreed,
    allowsRematch: allowsRematch(state),
    offer: offerOf(state),
  }
}

/** A game as one seat, or an observer, may see it. With `chatLines`, only the chat's last lines. */
export function viewOf(
  { room, wordList, rematch }: HostedGame,
  seat: number | null,
  chatLines = Infinity,
): Omit<GameView, 'wordsUrl' | 'wordListSize' | 'isInvited'> {
  const { language, seats } = room.state
  const state = room.stateFor(seat)
  return {
    language,
    seats: seats.map(({ kind }) => kind),
    hostSeat: hostSeat(room.state),
    invitedSeats: invitedSeats(room.state),
    ...seatingOf(room.state),
    rematch,
    wordList,
    tileSet: room.state.tileSet,
    state: { ...state, chatMessages: lastLines(state.chatMessages, chatLines) },
  }
}

/** What a list of games shows of one. An observer may know it all. */
export function gameSummaryOf({ room, rematch }: HostedGame): GameSummary {
  return { ...ownSummaryOf(room.state), rematch }
}

export function ownSummaryOf(state: RoomState): OwnSummary {
  return { ...overviewOf(state), ...seatingOf(state) }
}
