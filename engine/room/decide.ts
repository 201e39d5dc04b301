import { hasChallenges } from '../../core/game/rules'
import { scorePlacements } from '../../core/game/scoring'
import { keyOf } from '../../core/game/tiles'
import type { Tile } from '../../core/game/types'
import type { Frame } from '../../core/protocol/messages'
import type { ClientRequest } from '../../core/protocol/requests'
import {
  CHAT_REPLY,
  DEFINITION_REPLY,
  definitionFrame,
  endsByInitialise,
  moveReply,
  scoreReply,
  type WordMeaning,
} from '../../core/protocol/serverFrames'
import { bagWithReturned } from '../rules/bag'
import { awaitsAcceptance, drawnByLastPlay, unknownWordsOf } from '../rules/challenge'
import type { Match } from '../rules/match'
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
  /** With no `broadcast`, each client is sent the whole game again. */
  change?: { event: SeatEvent; state: RoomState; broadcast?: Frame }
}

type SeatRequest = Exclude<ClientRequest, { command: 'potentialScore' }>

const OBSERVER_REFUSALS: Record<SeatRequest['command'], string> = {
  boardMove: 'Observers cannot move',
  exchangeMove: 'Observers cannot move',
  passMove: 'Observers cannot move',
  resignMove: 'Observers cannot move',
  challengeMove: 'Observers cannot move',
  say: 'Observers cannot chat.',
  askDefinition: 'Observers cannot request definitions.',
}

const MOVE_TYPES = {
  boardMove: 'boardMove',
  exchangeMove: 'exchange',
  passMove: 'pass',
  resignMove: 'resign',
  challengeMove: 'challenge',
} as const

/** The keys of the bag's tiles with `returned` shuffled in, as an event stores them. */
export function bagWith({ bag }: Match, returned: readonly Tile[], random: Random): string[] {
  return shuffled([...bag, ...returned].map(keyOf), random)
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
  const outcome = (reply: Frame, broadcast?: Frame): Decision => ({ reply, change: { event, state, broadcast } })
  if (event.type === 'said') return outcome(CHAT_REPLY, chatFrameAt(state, before.chat.length))
  if (event.type === 'defined')
    return outcome(DEFINITION_REPLY, definitionFrame(event, before.definitions.length, 'live'))
  const type = MOVE_TYPES[request.command as keyof typeof MOVE_TYPES]
  const { game } = state
  const needsWholeGame = type === 'challenge' || awaitsAcceptance(game) || (game.endBonuses && endsByInitialise(game))
  return outcome(moveReply(type, game.racks[seat]!), needsWholeGame ? undefined : lastTurnFrame(state, event.at))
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
    case 'resignMove':
      return { type: 'resigned', ...author, bag: bagWith(state.game, state.game.racks[seat]!, services.random) }
    case 'challengeMove': {
      // A frame that comes a round late must not challenge a play that its sender never saw.
      const rows = state.game.turns.length
      if ((payload?.moveCount ?? rows) !== rows) throw new Refusal('There is no play to challenge.', 'cannotChallenge')
      const unknownWords = unknownWordsOf(state.game, (word) => services.lexicon.has(word))
      const bag = unknownWords.length ? bagWith(state.game, drawnByLastPlay(state.game), services.random) : []
      return { type: 'challenged', ...author, unknownWords, bag }
    }
    case 'say':
      requireChatSpace(state, services.limits)
      return { type: 'said', ...author, message: payload.message }
    case 'askDefinition': {
      requireChatSpace(state, services.limits)
      if (hasChallenges(state.game.rules) && !state.game.endBonuses) {
        throw new Refusal('Words cannot be looked up until this game has ended.')
      }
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
