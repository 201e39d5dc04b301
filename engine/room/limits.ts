export interface RoomLimits {
  /** Bytes in a client's frame. */
  frameBytes: number
  /** Frames a second on one connection, which may save up `BURST_SECONDS` of them. */
  framesPerSecond: number
  /** Chat messages and definitions in one game. */
  chatEntries: number
}

export const BURST_SECONDS = 5

export const DEFAULT_ROOM_LIMITS: RoomLimits = { frameBytes: 65_536, framesPerSecond: 200, chatEntries: 10_000 }
