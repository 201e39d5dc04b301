import { expect } from '@playwright/test'

/** Stands in for the game server at the page's websocket. It scores a draft at 10 points a tile. */
export async function mockServer(page, url, greeting) {
  const server = {
    /** Sent on every connection. */
    greeting,
    answersScores: true,
    received: [],
    urls: [],
    socket: undefined,
    send: (...frames) => frames.forEach((frame) => server.socket.send(JSON.stringify(frame))),
    reply: (command, payload = {}) => server.send({ command, payload }),
    drop: () => server.socket.close({ code: 1001 }),
    /** Drops the connection, and skips the wait for the next. The page needs a fake clock. */
    async dropAndReturn() {
      const count = server.urls.length
      await server.drop()
      await expect(page.locator('[data-part=notice][data-kind=offline]')).toBeVisible()
      await page.clock.fastForward(5000)
      await server.connections(count + 1)
    },
    payloads: (command) => server.received.filter((frame) => frame.command === command).map(({ payload }) => payload),
    /** Waits for the `count`th request of a kind, and returns its payload. */
    async next(command, count = 1) {
      await expect.poll(() => server.payloads(command).length).toBeGreaterThanOrEqual(count)
      return server.payloads(command)[count - 1]
    },
    connections: (count) => expect.poll(() => server.urls.length).toBe(count),
  }
  await page.routeWebSocket(
    (address) => address.href.startsWith(url),
    (socket) => {
      server.socket = socket
      server.urls.push(socket.url())
      socket.onMessage((text) => {
        const frame = JSON.parse(text)
        server.received.push(frame)
        if (frame.command !== 'potentialScore' || !server.answersScores) return
        server.reply('potentialScore', { potentialScore: frame.payload.length * 10 })
      })
      server.send(...server.greeting)
    },
  )
  return server
}
