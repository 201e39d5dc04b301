import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { WordifyEvent } from '../core/events'
import type { TableState } from '../core/gameState'
import type { News } from '../protocol/messages'
import type { Stores } from '../stores'
import type { Transport } from '../transport/transport'
import { createWebsocketTransport } from '../transport/websocket'
import { checkedUrl } from '../transport/websocketUrl'
import type { IGameCommandSender } from './commandSender'
import { createConnection, type Connection } from './connection'
import { createController } from './controller'
import { createGameSync } from './gameSync'
import { createOutbox, type Outbox } from './outbox'
import { trackPotentialScore } from './potentialScore'

export interface Session extends Pick<Connection, 'probe' | 'doubt'> {
  controller: IGameCommandSender
  outbox: Outbox
  /** True from `connect` until `disconnect`, whatever the network does in between. */
  isConnecting: Readonly<Ref<boolean>>
  /** With no argument, connects where it last did. */
  connect(server?: string | Transport): void
  updateState(state: TableState): void
}

/** One game's link between a server and the stores. It ends with the current effect scope. */
export function createSession(stores: Stores, emit: (event: WordifyEvent) => void): Session {
  const { game, draft, chat, status } = stores
  const isConnecting = shallowRef(false)
  let lastServer: string | Transport | undefined

  const connection = createConnection(stores, {
    emit,
    onNews,
    onStrayReply(reply) {
      if (reply.type === 'refused') status.setProblem(reply.problem)
      else if (reply.rack) sync.onStrayRack(reply.rack)
    },
    onUnreadableMove: () => sync.onUnreadableMove(),
    onDrop() {
      sync.onDrop()
      outbox.onDrop()
    },
  })
  const sync = createGameSync(stores, connection, emit)
  const outbox = createOutbox(stores, connection.ask)
  const requestPotentialScore = trackPotentialScore(stores, connection.ask)

  function onNews(news: News): void {
    switch (news.type) {
      case 'snapshot':
        sync.onSnapshot(news.snapshot)
        return outbox.onSnapshot()
      case 'move':
        return sync.onMove(news.move)
      case 'presence':
        // The player may have closed another tab: this one is still here.
        if (news.seat === game.current.mySeat) return
        return game.setPresence(news.seat, news.connected, news.when)
      case 'message': {
        const { message, number } = news
        if (!chat.addMessage(number, message)) return
        outbox.onShown(message, number)
        if (number > chat.lastSeen) emit({ type: 'chat', message: { ...message }, isMine: chat.isMine(message) })
        return
      }
      case 'definitions':
        if (!chat.addDefinitions(news.number, news.definitions)) return
        outbox.onShown(news.definitions[0]!, news.number)
        for (const message of news.definitions) emit({ type: 'chat', message: { ...message }, isMine: false })
    }
  }

  /** Another address may be another game. If it is the same one, its server sends the whole chat again. */
  function leaveGame(): void {
    sync.forget()
    outbox.holdBack()
    chat.replace({ entries: [], lastMessageNumber: 0, lastDefinitionNumber: 0 })
  }

  function connect(server = lastServer): void {
    const next = typeof server === 'object' && server && 'connect' in server ? server : checkedUrl(server, 'url')
    if (lastServer && next !== lastServer) leaveGame()
    lastServer = next
    isConnecting.value = true
    connection.open(typeof next === 'string' ? createWebsocketTransport(next) : next)
  }

  function disconnect(): void {
    isConnecting.value = false
    connection.close()
    chat.endBurst()
  }

  onScopeDispose(disconnect)
  return {
    controller: createController({ sync, outbox, requestPotentialScore, connect, disconnect }),
    outbox,
    isConnecting,
    connect,
    probe: connection.probe,
    doubt: connection.doubt,
    updateState(state) {
      chat.replace(state.chat)
      sync.replace(state.game)
      outbox.strikeOffShown()
      draft.setPotentialScore(state.potentialScore)
    },
  }
}
