import { hasResigned, isResignation } from '../../../core/game/turnOrder'
import type { Frame } from '../../../core/protocol/messages'
import { definitionFrame } from '../../../core/protocol/serverFrames'
import type { RoomConnection, Room } from '../../../engine/room/room'
import type { RoomState } from '../../../engine/room/roomState'
import { seatToMove } from '../../../engine/rules/match'

/**
 * The seat of the next person to move, who holds the device. The last person to resign keeps it, to watch. `null` where
 * only computers play.
 */
export function seatWithDevice({ seats, game }: RoomState): number | null {
  const inOrderOfPlay = seats.map((_, wait) => (seatToMove(game) + wait) % seats.length)
  const isPerson = (seat: number): boolean => seats[seat]!.kind === 'human'
  return (
    inOrderOfPlay.find((seat) => isPerson(seat) && !hasResigned(game.turns, seat)) ??
    game.turns.findLast((turn) => isResignation(turn) && isPerson(turn.seat))?.seat ??
    null
  )
}

/** A look-up gives a rack away, so a seat gets only its own. Once people's game has ended, the device is nobody's. */
export function lookUpsOf({ seats, game, definitions }: RoomState, seat: number | null): RoomState['definitions'] {
  const isShared = seats.filter(({ kind }) => kind === 'human').length > 1
  return isShared && game.endBonuses ? [] : definitions.filter((lookUp) => lookUp.seat === seat)
}

/** Joins a room as one client that moves to the next person's seat after each turn. Returns the function that sends it a frame. */
export function joinAsDevice(room: Room, dealtAt: number, deliver: (frame: string) => void): (frame: string) => void {
  let holder = seatWithDevice(room.state)
  let connection = join(holder)

  function welcome(initialise: Frame, seat: number | null): void {
    deliver(JSON.stringify({ ...initialise, payload: { ...(initialise.payload as object), dealtAt } }))
    for (const [index, lookUp] of lookUpsOf(room.state, seat).entries()) {
      deliver(JSON.stringify(definitionFrame(lookUp, index, 'replayed')))
    }
  }

  function join(seat: number | null): RoomConnection {
    return room.join({
      seat,
      // The room would replay everyone's look-ups.
      since: { chat: 0, definitions: Infinity },
      send(text) {
        const frame: Frame = JSON.parse(text)
        if (frame.command === 'initialise') welcome(frame, seat)
        else deliver(text)
        handOverIfDue()
      },
    })
  }

  function handOverIfDue(): void {
    const { state } = room
    if (state.game.endBonuses || seatWithDevice(state) === holder) return
    // The room takes these in turn, so the mover still gets both the reply and the broadcast.
    void connection.leave()
    holder = seatWithDevice(state)
    connection = join(holder)
  }

  return (frame) => void connection.receive(frame)
}
