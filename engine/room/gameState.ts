import { DEFINITIONS_PER_WORD } from '../../core/game/chat'
import type { GameState } from '../../core/game/gameState'
import type { ChatMessage } from '../../core/game/types'
import { stateOfMatch } from '../game/matchViews'
import type { EventOf } from './events'
import { authorNameOf, type RoomState } from './roomState'

function chatLinesOf(state: RoomState, event: EventOf<'said' | 'defined'>): ChatMessage[] {
  const when = event.at
  if (event.type === 'said')
    return [{ type: 'message', user: authorNameOf(state, event), message: event.message, when }]
  const notFound = { partOfSpeech: '', definition: '', example: null }
  const shown = event.definitions.length > 0 ? event.definitions.slice(0, DEFINITIONS_PER_WORD) : [notFound]
  const { word, playable } = event
  return shown.map((definition) => ({ type: 'definition', ...definition, word, playable, when }))
}

/** What one seat, or an observer, may know of a game, with its chat and who is present. */
export function gameStateFor(state: RoomState, seat: number | null, connected: readonly boolean[], now = 0): GameState {
  const players = state.seats.map(({ name }, index) => {
    const isHere = index === seat || connected[index]!
    return { name, connected: isHere, lastSeen: isHere ? null : state.lastSeen[index] }
  })
  return {
    ...stateOfMatch(state.game, seat, players, now),
    chatMessages: [...state.chat, ...state.definitions]
      .sort((a, b) => a.at - b.at)
      .flatMap((event) => chatLinesOf(state, event)),
    lastChatMessageReceived: state.chat.length,
    lastDefinitionReceived: state.definitions.length,
  }
}
