// Which of a room's facts go into the protocol's frames.
import type { Frame } from '../../core/protocol/messages'
import {
  chatFrame,
  definitionFrame,
  initialiseFrame,
  NO_NOTIFICATIONS,
  turnFrame,
} from '../../core/protocol/serverFrames'
import { awaitsAcceptance } from '../rules/challenge'
import { clocksAt } from '../rules/clock'
import { seatToMove } from '../rules/match'
import { authorNameOf, type RoomState } from './roomState'

/** How many chat messages and definitions a client already has. */
export interface Since {
  chat: number
  definitions: number
}

export function lastTurnFrame({ game, seats }: RoomState, now: number): Frame {
  const names = seats.map(({ name }) => name)
  return turnFrame(game, game.turns.length - 1, names, clocksAt(game, now))
}

export function chatFrameAt(state: RoomState, index: number): Frame {
  const said = state.chat[index]!
  return chatFrame(authorNameOf(state, said), said, index)
}

export function initialiseFrameFor(
  state: RoomState,
  seat: number | null,
  connected: readonly boolean[],
  now: number,
): Frame {
  const { game, seats, lastSeen } = state
  return initialiseFrame(game, {
    players: seats.map(({ name }, index) => ({
      name,
      connected: connected[index]!,
      lastSeen: lastSeen[index] ?? null,
    })),
    seat,
    rack: seat === null ? null : game.racks[seat]!,
    toMove: seatToMove(game),
    tilesRemaining: game.bag.length,
    clocks: clocksAt(game, now),
    lastPlayWentOut: awaitsAcceptance(game),
  })
}

/** All that a new connection is sent before anything else. Each frame is made only when it is asked for. */
export function* welcomeFrames(
  state: RoomState,
  seat: number | null,
  connected: readonly boolean[],
  since: Since,
  now: number,
): Generator<Frame> {
  if (seat !== null) yield NO_NOTIFICATIONS
  yield initialiseFrameFor(state, seat, connected, now)
  for (let index = since.definitions; index < state.definitions.length; index++)
    yield definitionFrame(state.definitions[index]!, index, 'replayed')
  for (let index = since.chat; index < state.chat.length; index++) yield chatFrameAt(state, index)
}
