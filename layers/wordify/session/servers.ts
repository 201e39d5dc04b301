import type { Stores } from '../stores'
import { ALL_SERVICES, type Services } from '../stores/status'
import type { Transport } from '../transport/transport'
import { createWebsocketTransport } from '../transport/websocket'
import { checkedUrl } from '../transport/websocketUrl'
import { createCallbackBackend, type CallbackServer } from './callbackBackend'
import type { Backend, BackendHandlers } from './backend'
import { createProtocolBackend } from './protocolBackend'

/** Where a game is played: a websocket's address, another carrier of its frames, or a host's callbacks. */
export type Server = string | Transport | CallbackServer

export function isTransport(server: unknown): server is Transport {
  return 'connect' in Object(server)
}

function isCallbackServer(server: unknown): server is CallbackServer {
  return 'onMove' in Object(server) && !isTransport(server)
}

/** A host calls `connect` too, with anything. */
export function checkedServer(server: Server | undefined): Server {
  return isCallbackServer(server) || isTransport(server) ? server : checkedUrl(server, 'url')
}

export function servicesOf(server: Server | null): Services {
  return isCallbackServer(server)
    ? { chat: server.hasChat(), dictionary: false, chatReplay: false, observersRoom: false }
    : ALL_SERVICES
}

export function createBackend(server: Server, stores: Stores, handlers: BackendHandlers): Backend {
  if (isCallbackServer(server)) return createCallbackBackend(stores, handlers, server)
  return createProtocolBackend(stores, handlers, typeof server === 'string' ? createWebsocketTransport(server) : server)
}
