import { vi } from 'vitest'

/** Moves the fake clock on, and lets the view catch up. */
export const wait = (milliseconds = 1) => vi.advanceTimersByTimeAsync(milliseconds)

/** Stands in for the game server behind every `WebSocket`. It scores a draft at 10 points a tile. */
export function fakeServer(greeting) {
  const deliver = (socket, frames) =>
    frames.forEach((frame) => socket.onmessage?.({ data: typeof frame === 'string' ? frame : JSON.stringify(frame) }))

  const server = {
    /** Sent on every connection. */
    greeting,
    answersScores: true,
    received: [],
    sockets: [],
    urls: () => server.sockets.map(({ url }) => url),
    send: (...frames) => (deliver(server.sockets.at(-1), frames), wait()),
    reply: (command, payload = {}) => server.send({ command, payload }),
    drop: (code = 1001) => (server.sockets.at(-1).onclose({ code }), wait()),
    /** Drops the connection, and waits for the next. */
    dropAndReturn: () => server.drop().then(() => wait(5001)),
    payloads: (command) => server.received.filter((frame) => frame.command === command).map(({ payload }) => payload),
  }

  class FakeSocket {
    isClosed = false

    constructor(url) {
      this.url = url
      server.sockets.push(this)
      setTimeout(() => {
        this.onopen?.()
        deliver(this, server.greeting)
      })
    }

    send(text) {
      const { command, payload } = JSON.parse(text)
      server.received.push({ command, payload })
      if (command !== 'potentialScore' || !server.answersScores) return
      queueMicrotask(() => deliver(this, [{ command, payload: { potentialScore: payload.length * 10 } }]))
    }

    close() {
      this.isClosed = true
    }
  }
  vi.stubGlobal('WebSocket', FakeSocket)
  return server
}
