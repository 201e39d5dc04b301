import type { RoomConnection, Room } from '../../../engine/room/room'
import type { RoomState } from '../../../engine/room/roomState'
import { seatToMove } from '../../../engine/rules/referee'

/** The seat of the next person to move, who holds the device. `null` where only computers play. */
export function seatWithDevice({ seats, game }: RoomState): number | null {
  const inOrderOfPlay = seats.map((_, wait) => (seatToMove(game) + wait) % seats.length)
  return inOrderOfPlay.find((seat) => seats[seat]!.kind === 'human') ?? null
}

/** Joins a room as one client that moves to the next person's seat after each turn. Returns its way in. */
export function joinAsDevice(room: Room, deliver: (frame: string) => void): (frame: string) => void {
  let seat = seatWithDevice(room.table)
  let connection: RoomConnection = room.join({ seat, send })

  function send(frame: string): void {
    deliver(frame)
    const { table } = room
    if (table.game.endBonuses || seatWithDevice(table) === seat) return
    // The room takes these in turn, so the mover still gets both the reply and the broadcast.
    void connection.leave()
    seat = seatWithDevice(table)
    connection = room.join({ seat, send, since: { chat: table.chat.length, definitions: table.definitions.length } })
  }

  return (frame) => void connection.receive(frame)
}
