import { errorFrame } from '../../core/protocol/serverFrames'
import type { RoomConnection } from '../../engine/room/room'
import type { Games } from './games'
import type { Logger } from './logger'
import { openSendQueue, type PacedSocket } from './sendQueue'
import { offerOf } from './seating'
import type { Unavailable } from './unavailable'

export interface ClientSocket extends PacedSocket {
  url: URL
  close(code: number): void
}

/** A websocket's dealings with its game. Frames that arrive while the game loads keep their order. */
export type SocketSession = RoomConnection

const GOING_AWAY = 1001
const POLICY_VIOLATION = 1008
const SERVICE_RESTART = 1012
const TRY_AGAIN_LATER = 1013

function countIn(query: URLSearchParams, name: string): number {
  return Math.max(0, Math.trunc(Number(query.get(name))) || 0)
}

async function connect(socket: ClientSocket, games: Games, logger: Logger): Promise<RoomConnection> {
  const { url, close } = socket
  const gameId = url.pathname.split('/').findLast(Boolean) ?? ''
  const token = url.searchParams.get('token')
  const { game, seat, release } = await games.open(gameId, token)
  const since = {
    chat: countIn(url.searchParams, 'chatMessagesSinceMessageNumber'),
    definitions: countIn(url.searchParams, 'definitionsSinceMessageNumber'),
  }
  const sendQueue = openSendQueue(socket, () => close(TRY_AGAIN_LATER))
  const { send, sendEach } = sendQueue
  const onUnseated = (): void => {
    sendQueue.close()
    socket.send(JSON.stringify(errorFrame('The host has freed this seat.')))
    close(POLICY_VIOLATION)
  }
  const client = { since, send, sendEach, onUnseated }
  // The seat may be being freed at this moment.
  const join = async (): Promise<RoomConnection> =>
    seat === null ? game.watch(client) : game.inSeat(token, () => game.room.join({ ...client, seat }))
  const { receive, leave } = await join().catch((error: unknown) => {
    release()
    throw error
  })
  // A player who was away when the rematch was offered is told of it now.
  if (game.rematch)
    void game.room.settled().then(() => send(JSON.stringify({ command: 'rematch', payload: game.rematch })))
  const offer = offerOf(game.room.state)
  if (offer?.declinedBy.length)
    void game.room.settled().then(() => send(JSON.stringify({ command: 'offer', payload: offer })))
  const stopListening = game.onClosing((reason) => {
    close(reason === 'stopping' ? GOING_AWAY : SERVICE_RESTART)
    void leave()
  })
  logger('info', 'connected', { gameId, seat })
  return {
    receive: async (text) => (game.closedFor ? undefined : receive(text)),
    async leave() {
      stopListening()
      sendQueue.close()
      await leave()
      release()
      logger('info', 'disconnected', { gameId, seat })
    },
  }
}

export function openSession(socket: ClientSocket, games: Games, logger: Logger): SocketSession {
  // A browser hides why a handshake failed, so a refusal is a frame on an accepted socket.
  const connecting = connect(socket, games, logger).catch(({ message, status }: Unavailable): undefined => {
    logger('warn', 'connection refused', { error: message })
    socket.send(JSON.stringify(errorFrame(message)))
    socket.close(status === 503 ? TRY_AGAIN_LATER : POLICY_VIOLATION)
  })
  return {
    receive: async (text) => (await connecting)?.receive(text),
    leave: async () => (await connecting)?.leave(),
  }
}
