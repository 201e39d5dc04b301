import { onScopeDispose, shallowRef, type Ref } from 'vue'
import type { WordifyEvent } from '../../../core/game/events'
import type { Snapshot } from '../../../core/game/game'
import type { Problem } from '../../../core/game/problems'
import { badInput, checked, keyword } from '../../../core/game/schema'
import { CONNECTION_STATES, type ConnectionState } from '../../../core/game/types'
import type { CheckedGameState } from '../stores/gameState'
import type { ServerUpdate } from '../../../core/protocol/messages'
import type { Stores } from '../stores'
import type { IGameCommandSender } from './commandSender'
import { createController } from './controller'
import { createGameSync } from './gameSync'
import type { Backend, BackendHandlers } from './backend'
import { createOutbox, type Outbox } from './outbox'
import { trackPotentialScore } from './potentialScore'
import { trackPresence } from './presence'
import type { Ask } from './requests'
import { checkedServer, createBackend, type Server } from './servers'

export interface Session extends Required<Pick<Backend, 'probe' | 'markOffline' | 'resync'>> {
  controller: IGameCommandSender
  outbox: Outbox
  /** True from `connect` until `disconnect`, whatever the network does in between. */
  isConnecting: Readonly<Ref<boolean>>
  /** With no argument, connects where it last did. */
  connect(server?: Server): void
  updateState(state: CheckedGameState): void
  setConnectionState(state: ConnectionState): void
  /** Fetches the chat that the host's state left out. Only a new connection can ask for it. */
  fetchEarlierChat(): void
}

interface SessionListeners {
  onOtherFrame?(command: string, payload: unknown): void
  /** The server has refused the player's move. */
  onRefused?(problem: Problem): void
}

/** Joins one game's server to its stores. It ends with the current effect scope. */
export function createSession(
  stores: Stores,
  emit: (event: WordifyEvent) => void,
  { onOtherFrame, onRefused }: SessionListeners = {},
): Session {
  const { game, draft, chat, status } = stores
  const isConnecting = shallowRef(false)
  let backend: Backend | undefined
  let firstServer: Server | undefined
  let lastServer: typeof firstServer
  /** Whether the chat on show is the players' or the observers', once a server has sent it. */
  let wasSeated: boolean | undefined

  const ask: Ask = (command, onReply) => backend?.ask(command, onReply)
  const resync = (): void => backend?.resync?.()
  const handlers: BackendHandlers = {
    emit,
    onUpdate,
    onSynced() {
      sync.onSynced()
      outbox.onSnapshot()
    },
    onMoveSettled: () => sync.onMoveSettled(),
    onStrayReply(reply) {
      if (reply.type === 'refused') status.setProblem(reply.problem)
      else if (reply.rack) sync.onStrayRack(reply.rack)
    },
    onRejected: () => game.setPlayers(game.current.players.map((player) => ({ ...player, connected: false }))),
    onUnreadableMove: () => sync.onUnreadableMove(),
    onDrop() {
      sync.onDrop()
      outbox.onDrop()
      presence.onDrop()
    },
  }
  const sync = createGameSync(stores, { ask, resync }, emit, onRefused)
  const outbox = createOutbox(stores, ask)
  const score = trackPotentialScore(stores, ask)
  const presence = trackPresence(game)

  /** The lines that wait were meant for other people, and the numbers start again. */
  function leaveChat(): void {
    outbox.markAllUnsent()
    chat.clear()
    status.setCanChat(true)
  }

  function onSnapshot(snapshot: Snapshot): void {
    const isSeated = snapshot.mySeat !== null
    const isOtherRoom = wasSeated === !isSeated
    // After logging in or out, the "since" numbers were the other room's.
    const hasOtherRoomsChat = isOtherRoom && chat.log.lastMessageNumber > 0
    wasSeated = isSeated
    if (hasOtherRoomsChat) leaveChat()
    else if (isOtherRoom) outbox.markAllUnsent()
    if (isSeated) status.setCanChat(true)
    sync.onSnapshot({ ...snapshot, players: presence.onDeviceClock(snapshot.players) })
    if (hasOtherRoomsChat) resync()
    else outbox.onSnapshot()
  }

  function onUpdate(update: ServerUpdate): void {
    switch (update.type) {
      case 'snapshot':
        return onSnapshot(update.snapshot)
      case 'move':
        return sync.onMove(update.move)
      case 'presence':
        return presence.onChange(update.seat, update.connected, update.when)
      case 'localNotice':
        return status.setNotice(update.reason)
      case 'other':
        return onOtherFrame?.(update.command, update.payload)
      case 'message': {
        const { message, number } = update
        if (!chat.addMessage(number, message)) return
        outbox.onShown(message, number)
        if (number > chat.lastSeen) emit({ type: 'chat', message: { ...message }, isMine: chat.isMine(message) })
        return
      }
      case 'definitions':
        if (!chat.addDefinitions(update.number, update.definitions)) return
        outbox.onShown(update.definitions[0]!, update.number)
        for (const message of update.definitions) emit({ type: 'chat', message: { ...message }, isMine: false })
    }
  }

  function tellOfChatAfter(number: number): void {
    const { entries, lastMessageNumber } = chat.log
    if (lastMessageNumber <= number) return
    const added = entries.filter((entry) => entry.type === 'message').slice(number - lastMessageNumber)
    for (const message of added) emit({ type: 'chat', message: { ...message }, isMine: chat.isMine(message) })
  }

  /** Another address is another game. Nothing is stored while it is on show, so the first one's record stays whole. */
  function leaveGame(next: Server): void {
    game.setOther(true)
    backend?.close()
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
    if (next !== lastServer) backend = createBackend(next, stores, handlers)
    firstServer ??= next
    lastServer = next
    isConnecting.value = true
    backend?.open()
  }

  function disconnect(): void {
    isConnecting.value = false
    backend?.close()
    chat.endBurst()
  }

  onScopeDispose(disconnect)
  return {
    controller: createController({ sync, outbox, requestPotentialScore: score.request, connect, disconnect }),
    outbox,
    isConnecting,
    connect,
    probe: () => backend?.probe?.(),
    markOffline: () => backend?.markOffline?.(),
    resync,
    fetchEarlierChat() {
      chat.wantEarlier()
      if (isConnecting.value) backend?.open()
    },
    setConnectionState(state) {
      if (!backend?.setConnectionState) throw badInput('setConnectionState', 'is only for a game that has onMove')
      backend.setConnectionState(checked('state', keyword(CONNECTION_STATES), state))
    },
    updateState(given) {
      const state = backend?.withoutStaleParts?.(given) ?? given
      const heard = game.current.players.length ? Math.max(chat.log.lastMessageNumber, chat.lastSeen) : Infinity
      if (state.chat !== chat.log) chat.replace(state.chat)
      if (state.game !== game.current)
        sync.replace({ ...state.game, players: presence.onDeviceClock(state.game.players) })
      backend?.onHostState?.()
      tellOfChatAfter(heard)
      outbox.removeShown()
      score.invalidate()
      draft.setPotentialScore(state.potentialScore)
    },
  }
}
