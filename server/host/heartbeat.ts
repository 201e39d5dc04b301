import type { WebSocket } from 'ws'

export const HEARTBEAT_MS = 30_000

/**
 * Ends a socket that leaves a ping unanswered. Otherwise a phone that lost its signal would stay "connected" and hold
 * its game in memory, and a client that never reads would have its replies buffered without end.
 */
export function endWhenSilent(socket: WebSocket): void {
  let hasAnswered = true
  const timer = setInterval(() => {
    if (!hasAnswered) return socket.terminate()
    hasAnswered = false
    socket.ping()
  }, HEARTBEAT_MS).unref()
  socket.on('pong', () => (hasAnswered = true))
  socket.on('close', () => clearInterval(timer))
}
