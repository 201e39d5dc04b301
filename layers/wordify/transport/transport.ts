import type { ConnectionState } from '../../../core/game/types'

/** How a transport reports back. */
export interface TransportListener {
  /** Every change. Frames are sent only while the state is `connected`. */
  onState(state: ConnectionState): void
  /** One frame from the server, as JSON text. */
  onFrame(frame: string): void
  /** The connection has been quiet for a while. The listener sends a request, and calls `reconnect` if it fails. */
  onSilence(): void
  /** Query parameters for the connection about to be opened. They tell the server what not to send again. */
  resumeQuery(): Record<string, string>
}

/** A way to carry frames to and from the server. It keeps reconnecting until `disconnect`. */
export interface Transport {
  connect(listener: TransportListener): void
  send(frame: string): void
  /** Gives up the current connection and opens another: at once if `now`, otherwise after the usual delay. */
  reconnect(now: boolean): void
  disconnect(): void
  /** Told whether a shared device is changing hands, so that a game on this device can stop its clock meanwhile. */
  setChangingHands?(isChanging: boolean): void
}
