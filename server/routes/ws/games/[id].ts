import { defineWebSocketHandler } from 'h3'
import type { WebSocket } from 'ws'
import { endWhenSilent } from '../../../host/heartbeat'
import { games, logger, metrics, sessions } from '../../../host/services'
import { openSession, type ClientSocket } from '../../../host/socketSession'

export default defineWebSocketHandler({
  open(peer) {
    // Under Node, crossws types the socket as a browser's but hands over ws's, which can ping.
    endWhenSilent(peer.websocket as unknown as WebSocket)
    const socket: ClientSocket = {
      url: new URL(peer.request.url),
      send: (text) => peer.send(text),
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
