import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { WordifyEvent } from '../../../core/game/events'
import type { Snapshot } from '../../../core/game/game'
import type { TableState } from '../stores/gameState'
import type { News } from '../../../core/protocol/messages'
import type { Stores } from '../stores'
import type { IGameCommandSender } from './commandSender'
import { createController } from './controller'
import { createGameSync } from './gameSync'
import type { Link, LinkHandlers } from './link'
import { createOutbox, type Outbox } from './outbox'
import { trackPotentialScore } from './potentialScore'
import { trackPresence } from './presence'
import type { Ask } from './requests'
import { checkedServer, createLink, type Server } from './servers'

export interface Session extends Required<Pick<Link, 'probe' | 'doubt' | 'resync'>> {
  controller: IGameCommandSender
  outbox: Outbox
  /** True from `connect` until `disconnect`, whatever the network does in between. */
  isConnecting: Readonly<Ref<boolean>>
  /** With no argument, connects where it last did. */
  connect(server?: Server): void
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
  let link: Link | undefined
  let firstServer: Server | undefined
  let lastServer: typeof firstServer
  /** Whether the chat on show is the players' or the observers', once a server has sent it. */
  let wasSeated: boolean | undefined

  const ask: Ask = (command, onReply) => link?.ask(command, onReply)
  const resync = (): void => link?.resync?.()
  const handlers: LinkHandlers = {
    emit,
    onNews,
    onInStep() {
      sync.onInStep()
      outbox.onSnapshot()
    },
    onMoveSettled: () => sync.onMoveSettled(),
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
  }
  const sync = createGameSync(stores, { ask, resync }, emit)
  const outbox = createOutbox(stores, ask)
  const score = trackPotentialScore(stores, ask)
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
    if (isOtherRoom) resync()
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

  function tellOfChatAfter(number: number): void {
    const { entries, lastMessageNumber } = chat.log
    if (lastMessageNumber <= number) return
    const news = entries.filter((entry) => entry.type === 'message').slice(number - lastMessageNumber)
    for (const message of news) emit({ type: 'chat', message: { ...message }, isMine: chat.isMine(message) })
  }

  /** Another address is another game. Nothing is stored while it is on show, so the first one's record stays whole. */
  function leaveGame(next: Server): void {
    game.setOther(true)
    link?.close()
    status.reset()
    wasSeated = undefined
    leaveChat()
    chat.setTyped('')
    sync.forget()
    game.setOther(next !== firstServer)
  }

  function connect(server = lastServer): void {
    const next = checkedServer(server)
    if (lastServer && next !== lastServer) leaveGame(next)
    if (next !== lastServer) link = createLink(next, stores, handlers)
    firstServer ??= next
    lastServer = next
    isConnecting.value = true
    link?.open()
  }

  function disconnect(): void {
    isConnecting.value = false
    link?.close()
    chat.endBurst()
  }

  onScopeDispose(disconnect)
  return {
    controller: createController({ sync, outbox, requestPotentialScore: score.request, connect, disconnect }),
    outbox,
    isConnecting,
    connect,
    probe: () => link?.probe?.(),
    doubt: () => link?.doubt?.(),
    resync,
    fetchEarlierChat() {
      chat.wantEarlier()
      if (isConnecting.value) link?.open()
    },
    updateState(state) {
      const heard = game.current.players.length ? Math.max(chat.log.lastMessageNumber, chat.lastSeen) : Infinity
      chat.replace(state.chat)
      sync.replace({ ...state.game, players: presence.onDeviceClock(state.game.players) })
      link?.onHostState?.()
      tellOfChatAfter(heard)
      outbox.strikeOffShown()
      score.invalidate()
      draft.setPotentialScore(state.potentialScore)
    },
  }
}
