import { DEFINITIONS_PER_WORD } from '../../core/game/chat'
import type { ChatMessage, GameState } from '../../core/game/types'
import { stateOfMatch } from '../game/matchViews'
import type { EventOf } from './events'
import { speakerOf, type RoomState } from './roomState'

function chatLinesOf(table: RoomState, event: EventOf<'said' | 'defined'>): ChatMessage[] {
  const when = event.at
  if (event.type === 'said') return [{ type: 'message', user: speakerOf(table, event), message: event.message, when }]
  const notFound = { partOfSpeech: '', definition: '', example: null }
  const shown = event.definitions.length > 0 ? event.definitions.slice(0, DEFINITIONS_PER_WORD) : [notFound]
  const { word, playable } = event
  return shown.map((definition) => ({ type: 'definition', ...definition, word, playable, when }))
}

/** What one seat, or an observer, may know of a game, with its chat and who is present. */
export function gameStateFor(table: RoomState, seat: number | null, connected: readonly boolean[]): GameState {
  const players = table.seats.map(({ name }, index) => {
    const isHere = index === seat || connected[index]!
    return { name, connected: isHere, lastSeen: isHere ? null : table.lastSeen[index] }
  })
  return {
    ...stateOfMatch(table.game, seat, players),
    chatMessages: [...table.chat, ...table.definitions]
      .sort((a, b) => a.at - b.at)
      .flatMap((event) => chatLinesOf(table, event)),
    lastChatMessageReceived: table.chat.length,
    lastDefinitionReceived: table.definitions.length,
  }
}
