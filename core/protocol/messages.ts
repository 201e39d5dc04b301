import type { ChatCommand, Definition, SaidMessage } from '../game/chat'
import type { MoveEvent, Seat, Snapshot } from '../game/game'
import type { Move } from '../game/move'
import type { LocalNotice, Problem } from '../game/problems'
import type { Placement, Tile } from '../game/types'

/** What goes over the socket, in either direction, as JSON. */
export interface Frame {
  command: string
  payload: unknown
}

/** What the client can ask. Each gets exactly one `Reply`, in order. */
export type Command = Move | ChatCommand | { type: 'score'; placements: readonly Placement[] }

export type Reply =
  | { type: 'accepted'; to: Command['type']; rack?: readonly Tile[]; score?: number }
  | { type: 'refused'; problem: Problem }

/** What the server says unasked. */
export type ServerUpdate =
  | { type: 'snapshot'; snapshot: Snapshot }
  | { type: 'move'; move: MoveEvent }
  | { type: 'message'; number: number; message: SaidMessage }
  | { type: 'definitions'; number: number; definitions: Definition[] }
  | { type: 'presence'; seat: Seat; connected: boolean; when: number }
  | { type: 'localNotice'; reason: LocalNotice | null }
  /** Another feature's frame on the same socket. */
  | { type: 'other'; command: string; payload: unknown }

/** A frame that failed its checks, and what it stood in for where its command tells. */
export interface Malformed {
  type: 'malformed'
  reason: string
  insteadOf?: 'reply' | 'move'
}

export type ServerEvent = Reply | ServerUpdate | Malformed
