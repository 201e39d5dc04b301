import { defineWebSocketHandler } from 'h3'
import type { WebSocket } from 'ws'
import { endWhenSilent } from '../../../host/heartbeat'
import { games, logger, metrics, sessions } from '../../../host/services'
import { openSession, type ClientSocket } from '../../../host/socketSession'

/** A socket that holds more than this unsent is given nothing more until it has gone. */
const MAX_UNSENT_BYTES = 64 * 1024

export default defineWebSocketHandler({
  open(peer) {
    // Under Node, crossws types the socket as a browser's but hands over ws's, which can ping.
    const websocket = peer.websocket as unknown as WebSocket
    endWhenSilent(websocket)
    let lastWrite: Promise<void> | undefined
    const socket: ClientSocket = {
      url: new URL(peer.request.url),
      send: (text) => (lastWrite = new Promise((resolve) => websocket.send(text, () => resolve()))),
      whenDrained: () => (websocket.bufferedAmount > MAX_UNSENT_BYTES ? lastWrite : undefined),
      close: (code) => peer.close(code),
    }
    sessions.set(peer.id, openSession(socket, games, logger))
  },

  async message(peer, message) {
    const stopTimer = metrics.replySeconds.startTimer()
    await sessions.get(peer.id)?.receive(message.text())
    stopTimer()
  },

  async close(peer) {
    const session = sessions.get(peer.id)
    sessions.delete(peer.id)
    await session?.leave()
  },
})
