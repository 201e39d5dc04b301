import { scorePlacements } from '../../core/game/scoring'
import { keyOf } from '../../core/game/tiles'
import type { Frame } from '../../core/protocol/messages'
import type { ClientRequest } from '../../core/protocol/requests'
import {
  CHAT_REPLY,
  DEFINITION_REPLY,
  definitionFrame,
  moveReply,
  scoreReply,
  type WordMeaning,
} from '../../core/protocol/serverFrames'
import { bagWithReturned } from '../rules/bag'
import { shuffled, type Random } from '../rules/random'
import type { WordList } from '../rules/referee'
import { Refusal } from '../rules/refusal'
import { isPlayable } from '../rules/spelling'
import type { SeatEvent } from './events'
import { chatFrameAt, lastTurnFrame } from './frames'
import type { RoomLimits } from './limits'
import type { Clock } from './rateLimit'
import { placementsOf, withEvent, type RoomState } from './roomState'

export interface RoomServices {
  lexicon: WordList
  random: Random
  clock: Clock
  limits: RoomLimits
  define(word: string): Promise<WordMeaning[]>
}

/** What a request leads to. None of it has happened yet. */
export interface Decision {
  reply: Frame
  change?: { event: SeatEvent; state: RoomState; broadcast: Frame }
}

type SeatRequest = Exclude<ClientRequest, { command: 'potentialScore' }>

const OBSERVER_REFUSALS: Record<SeatRequest['command'], string> = {
  boardMove: 'Observers cannot move',
  exchangeMove: 'Observers cannot move',
  passMove: 'Observers cannot move',
  resignMove: 'Observers cannot move',
  say: 'Observers cannot chat.',
  askDefinition: 'Observers cannot request definitions.',
}

/** Works out a request's consequences, or throws a `Refusal`. */
export async function decide(
  before: RoomState,
  seat: number | null,
  request: ClientRequest,
  services: RoomServices,
): Promise<Decision> {
  if (request.command === 'potentialScore') {
    const placements = placementsOf(request.payload, before.tileSet)
    return { reply: scoreReply(scorePlacements(before.game.board, placements, before.game.rules)) }
  }
  if (seat === null) throw new Refusal(OBSERVER_REFUSALS[request.command])

  const event = await eventFor(before, seat, request, services)
  const state = withEvent(before, event, services.lexicon)
  const outcome = (reply: Frame, broadcast: Frame): Decision => ({ reply, change: { event, state, broadcast } })
  if (event.type === 'said') return outcome(CHAT_REPLY, chatFrameAt(state, before.chat.length))
  if (event.type === 'defined')
    return outcome(DEFINITION_REPLY, definitionFrame(event, before.definitions.length, 'live'))
  const { turns, racks } = state.game
  return outcome(moveReply(turns.at(-1)!.type, racks[seat]!), lastTurnFrame(state))
}

async function eventFor(
  state: RoomState,
  seat: number,
  { command, payload }: SeatRequest,
  services: RoomServices,
): Promise<SeatEvent> {
  const author = { seat, at: services.clock.now() }
  switch (command) {
    case 'boardMove':
      return { type: 'played', ...author, tiles: payload }
    case 'exchangeMove': {
      const bag = bagWithReturned(state.game.bag.map(keyOf), payload, services.random)
      return { type: 'exchanged', ...author, tiles: payload, bag }
    }
    case 'passMove':
      return { type: 'passed', ...author }
    case 'resignMove': {
      const { bag, racks } = state.game
      return { type: 'resigned', ...author, bag: shuffled([...bag, ...racks[seat]!].map(keyOf), services.random) }
    }
    case 'say':
      requireChatSpace(state, services.limits)
      return { type: 'said', ...author, message: payload.message }
    case 'askDefinition': {
      requireChatSpace(state, services.limits)
      const { word } = payload
      const playable = isPlayable(word, services.lexicon)
      return { type: 'defined', ...author, word, playable, definitions: await services.define(word) }
    }
  }
}

function requireChatSpace({ chat, definitions }: RoomState, { chatEntries }: RoomLimits): void {
  if (chat.length + definitions.length >= chatEntries) {
    throw new Refusal(`This game's chat is full: it holds ${chatEntries} messages and definitions.`)
  }
}
