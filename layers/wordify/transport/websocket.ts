import type { ConnectionState } from '../../../core/game/types'
import { createTimer } from './timer'
import type { Transport, TransportListener } from './transport'
import { socketAddress } from './websocketUrl'

const RECONNECT_DELAY = 5000
const CONNECT_TIMEOUT = 10_000
const SILENCE_TIMEOUT = 15_000

export type Socket = Pick<WebSocket, 'onopen' | 'onmessage' | 'onerror' | 'onclose' | 'send' | 'close'>

export function createWebsocketTransport(
  url: string,
  openSocket: (address: string) => Socket = (address) => new WebSocket(address),
): Transport {
  let listener: TransportListener | undefined
  let socket: Socket | undefined
  // One thing is awaited at a time: the next attempt, the socket's opening, or its next frame.
  const timer = createTimer()

  /** A dead socket can take minutes to close, so nothing more is heard from it. */
  function abandonSocket(): void {
    timer.stop()
    if (!socket) return
    socket.onopen = socket.onmessage = socket.onerror = socket.onclose = null
    socket.close()
    socket = undefined
  }

  function retry(state: ConnectionState, delay = RECONNECT_DELAY): void {
    abandonSocket()
    timer.start(delay, open)
    listener?.onState(state)
  }

  function watchForSilence(): void {
    timer.start(SILENCE_TIMEOUT, () => listener?.onSilence())
  }

  function open(): void {
    if (!listener) return
    try {
      socket = openSocket(socketAddress(url, listener.resumeQuery(), globalThis.location?.href))
    } catch (error) {
      // Browsers throw for an address that the page may not use, such as ws: from an https page.
      console.error(error)
      return retry('error')
    }
    socket.onopen = () => {
      watchForSilence()
      listener?.onState('connected')
    }
    socket.onmessage = ({ data }) => {
      watchForSilence()
      listener?.onFrame(data)
    }
    socket.onerror = () => retry('error')
    socket.onclose = () => retry('disconnected')
    timer.start(CONNECT_TIMEOUT, () => retry('error'))
    listener.onState('connecting')
  }

  return {
    connect(next) {
      abandonSocket()
      listener = next
      open()
    },
    send: (frame) => socket?.send(frame),
    reconnect(now) {
      if (listener) retry('disconnected', now ? 0 : RECONNECT_DELAY)
    },
    disconnect() {
      listener = undefined
      abandonSocket()
    },
  }
}
