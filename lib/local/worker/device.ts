import type { Connection, Room } from '../../../engine/room/room'
import type { RoomState } from '../../../engine/room/roomState'
import { seatToMove } from '../../../engine/rules/referee'

/** The seat of the next person to move, who holds the device. `null` where only computers play. */
export function seatInHand({ seats, game }: RoomState): number | null {
  const inOrderOfPlay = seats.map((_, wait) => (seatToMove(game) + wait) % seats.length)
  return inOrderOfPlay.find((seat) => seats[seat]!.kind === 'human') ?? null
}

/** Joins a room as one client that moves to the next person's seat after each turn. Returns its way in. */
export function joinAsDevice(room: Room, deliver: (frame: string) => void): (frame: string) => void {
  let seat = seatInHand(room.table)
  let connection: Connection = room.join({ seat, send })

  function send(frame: string): void {
    deliver(frame)
    const { table } = room
    if (table.game.endBonuses || seatInHand(table) === seat) return
    // The room takes these in turn, so the mover still gets both the reply and the broadcast.
    void connection.leave()
    seat = seatInHand(table)
    connection = room.join({ seat, send, since: { chat: table.chat.length, definitions: table.definitions.length } })
  }

  return (frame) => void connection.receive(frame)
}
