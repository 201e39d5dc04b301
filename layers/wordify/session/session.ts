import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { WordifyEvent } from '../../../core/game/events'
import type { Snapshot } from '../../../core/game/game'
import type { TableState } from '../stores/gameState'
import type { News } from '../../../core/protocol/messages'
import type { Stores } from '../stores'
import type { Transport } from '../transport/transport'
import { createWebsocketTransport } from '../transport/websocket'
import { checkedUrl } from '../transport/websocketUrl'
import type { IGameCommandSender } from './commandSender'
import { createServerLink, type ServerLink } from './serverLink'
import { createController } from './controller'
import { createGameSync } from './gameSync'
import { createOutbox, type Outbox } from './outbox'
import { trackPotentialScore } from './potentialScore'
import { trackPresence } from './presence'

export interface Session extends Pick<ServerLink, 'probe' | 'doubt' | 'resync'> {
  controller: IGameCommandSender
  outbox: Outbox
  /** True from `connect` until `disconnect`, whatever the network does in between. */
  isConnecting: Readonly<Ref<boolean>>
  /** With no argument, connects where it last did. */
  connect(server?: string | Transport): void
  updateState(state: TableState): void
  /** Fetches the chat that the host's state left out. Only a new connection can ask for it. */
  fetchEarlierChat(): void
}

/** One game's link between a server and the stores. It ends with the current effect scope. */
export function createSession(
  stores: Stores,
  emit: (event: WordifyEvent) => void,
  onOtherFrame?: (command: string, payload: unknown) => void,
): Session {
  const { game, draft, chat, status } = stores
  const isConnecting = shallowRef(false)
  let firstServer: string | Transport | undefined
  let lastServer: typeof firstServer
  /** Whether the chat on show is the players' or the observers', once a server has sent it. */
  let wasSeated: boolean | undefined

  const link = createServerLink(stores, {
    emit,
    onNews,
    onStrayReply(reply) {
      if (reply.type === 'refused') status.setProblem(reply.problem)
      else if (reply.rack) sync.onStrayRack(reply.rack)
    },
    onTurnedAway: () => game.setPlayers(game.current.players.map((player) => ({ ...player, connected: false }))),
    onUnreadableMove: () => sync.onUnreadableMove(),
    onDrop() {
      sync.onDrop()
      outbox.onDrop()
      presence.onDrop()
    },
  })
  const sync = createGameSync(stores, link, emit)
  const outbox = createOutbox(stores, link.ask)
  const score = trackPotentialScore(stores, link.ask)
  const presence = trackPresence(game)

  /** The lines that wait were meant for other people, and the numbers start again. */
  function leaveChat(): void {
    outbox.holdBack()
    chat.clear()
    status.setCanChat(true)
  }

  function onSnapshot(snapshot: Snapshot): void {
    const isSeated = snapshot.mySeat !== null
    // After logging in or out, the "since" numbers were the other room's.
    const isOtherRoom = wasSeated === !isSeated && chat.log.lastMessageNumber > 0
    wasSeated = isSeated
    if (isOtherRoom) leaveChat()
    if (isSeated) status.setCanChat(true)
    sync.onSnapshot({ ...snapshot, players: presence.onDeviceClock(snapshot.players) })
    if (isOtherRoom) link.resync()
    else outbox.onSnapshot()
  }

  function onNews(news: News): void {
    switch (news.type) {
      case 'snapshot':
        return onSnapshot(news.snapshot)
      case 'move':
        return sync.onMove(news.move)
      case 'presence':
        return presence.onChange(news.seat, news.connected, news.when)
      case 'localNotice':
        return status.setNotice(news.reason)
      case 'other':
        return onOtherFrame?.(news.command, news.payload)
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

  /** Another address is another game. Nothing is stored while it is on show, so the first one's record stays whole. */
  function leaveGame(next: string | Transport): void {
    game.setOther(true)
    link.close()
    status.reset()
    wasSeated = undefined
    leaveChat()
    chat.setTyped('')
    sync.forget()
    game.setOther(next !== firstServer)
  }

  function connect(server = lastServer): void {
    const next = typeof server === 'object' && server && 'connect' in server ? server : checkedUrl(server, 'url')
    if (lastServer && next !== lastServer) leaveGame(next)
    firstServer ??= next
    lastServer = next
    isConnecting.value = true
    link.open(typeof next === 'string' ? createWebsocketTransport(next) : next)
  }

  function disconnect(): void {
    isConnecting.value = false
    link.close()
    chat.endBurst()
  }

  onScopeDispose(disconnect)
  return {
    controller: createController({ sync, outbox, requestPotentialScore: score.request, connect, disconnect }),
    outbox,
    isConnecting,
    connect,
    probe: link.probe,
    doubt: link.doubt,
    resync: link.resync,
    fetchEarlierChat() {
      chat.wantEarlier()
      link.reopen()
    },
    updateState(state) {
      chat.replace(state.chat)
      sync.replace({ ...state.game, players: presence.onDeviceClock(state.game.players) })
      outbox.strikeOffShown()
      score.invalidate()
      draft.setPotentialScore(state.potentialScore)
    },
  }
}
