import { errorFrame } from '../../engine/room/frames'
import type { Connection } from '../../engine/room/room'
import type { Games } from './games'
import type { Logger } from './logger'

export interface Socket {
  url: URL
  send(text: string): void
  close(code: number): void
}

/** A websocket's dealings with its game. Frames that arrive while the game loads keep their order. */
export type SocketSession = Connection

const POLICY_VIOLATION = 1008

function countIn(query: URLSearchParams, name: string): number {
  return Math.max(0, Math.trunc(Number(query.get(name))) || 0)
}

async function connect({ url, send }: Socket, games: Games, logger: Logger): Promise<Connection> {
  const gameId = url.pathname.split('/').findLast(Boolean) ?? ''
  const { room, seat, end } = await games.visit(gameId, url.searchParams.get('token'))
  const since = {
    chat: countIn(url.searchParams, 'chatMessagesSinceMessageNumber'),
    definitions: countIn(url.searchParams, 'definitionsSinceMessageNumber'),
  }
  const { receive, leave } = room.join({ seat, since, send })
  logger('info', 'connected', { gameId, seat })
  return {
    receive,
    async leave() {
      await leave()
      end()
      logger('info', 'disconnected', { gameId, seat })
    },
  }
}

export function openSession(socket: Socket, games: Games, logger: Logger): SocketSession {
  // A browser hides why a handshake failed, so a refusal is a frame on an accepted socket.
  const connecting = connect(socket, games, logger).catch(({ message }: Error): undefined => {
    logger('warn', 'connection refused', { error: message })
    socket.send(JSON.stringify(errorFrame(message)))
    socket.close(POLICY_VIOLATION)
  })
  return {
    receive: async (text) => (await connecting)?.receive(text),
    leave: async () => (await connecting)?.leave(),
  }
}
