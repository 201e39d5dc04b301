import type { WordifyEvent } from '../../../core/game/events'
import type { ServerUpdate, Reply } from '../../../core/protocol/messages'
import type { ConnectionState } from '../../../core/game/types'
import type { CheckedGameState } from '../stores/gameState'
import type { Ask } from './requests'

/** All that the session knows of its server. Behind it is the websocket protocol, or a host's callbacks. */
export interface Backend {
  ask: Ask
  /** Opens a new connection. One in place of a sound one tells the player of no loss. */
  open(): void
  close(): void
  /** A host's state, less whatever in it is older than what is on show. */
  withoutStaleParts?(state: CheckedGameState): CheckedGameState
  /** The host says how its own connection stands. */
  setConnectionState?(state: ConnectionState): void
  /** The host has put a state of its own in place of the game. */
  onHostState?(): void
  /** Fetches the whole game again. */
  resync?(): void
  /** Tests a connection that may have died unnoticed. */
  probe?(): void
  /** The device has gone offline: the connection counts as lost until a frame arrives. */
  markOffline?(): void
}

/** How a backend reports back. */
export interface BackendHandlers {
  onUpdate(update: ServerUpdate): void
  /** The game in the store is the server's as it stands, and no snapshot will come. */
  onSynced(): void
  /** The game in the store shows what came of the player's move, and no reply will come. */
  onMoveSettled(): void
  /** A reply that no request was waiting for. */
  onStrayReply(reply: Reply): void
  /** The server has refused the connection itself, as for a wrong token or an unknown game. */
  onRejected(): void
  onUnreadableMove(): void
  /** No request that is still open will be answered. */
  onDrop(): void
  emit(event: WordifyEvent): void
}
