import type { WordifyEvent } from '../../../core/game/events'
import type { ConnectionState } from '../../../core/game/types'
import { decodeFrame } from '../../../core/protocol/decode'
import { encodeCommand, PROBE, resumeQuery } from '../../../core/protocol/encode'
import type { News, Reply } from '../../../core/protocol/messages'
import type { Stores } from '../stores'
import { createTimer } from '../transport/timer'
import type { Transport } from '../transport/transport'
import { createRequests, REQUEST_TIMEOUT, type Ask } from './requests'

export interface ServerLinkHandlers {
  onNews(news: News): void
  /** A reply that no request was waiting for. */
  onStrayReply(reply: Reply): void
  /** The server has refused the connection itself, as for a wrong token or an unknown game. */
  onTurnedAway(): void
  onUnreadableMove(): void
  /** No request that is still open will be answered. */
  onDrop(): void
  emit(event: WordifyEvent): void
}

export interface ServerLink {
  ask: Ask
  open(transport: Transport): void
  close(): void
  /** Fetches the whole game again, by reconnecting. */
  resync(): void
  /** Opens a new connection in place of a sound one, so the player is told of no loss. */
  reopen(): void
  /** Tests a connection that may have died unnoticed. */
  probe(): void
  /** Counts the connection as lost until it is heard from. */
  doubt(): void
}

/** Joins a transport to the protocol, and keeps the status store true. */
export function createServerLink({ status, chat }: Stores, handlers: ServerLinkHandlers): ServerLink {
  let transport: Transport | undefined
  /** Tells one `open` from the next, even on the same transport. */
  let opening: object | undefined
  /** The server has said why it gives no game, so the attempts go on quietly. */
  let isTurnedAway = false
  const giveUp = (): void => transport?.reconnect(false)
  const requests = createRequests((command) => transport?.send(encodeCommand(command)), giveUp)
  const snapshotDeadline = createTimer()

  function setState(state: ConnectionState): void {
    if (state === status.connection) return
    const wasOpen = status.connection === 'connected'
    status.setConnection(state)
    if (state === 'connected') snapshotDeadline.start(REQUEST_TIMEOUT, giveUp)
    else {
      snapshotDeadline.stop()
      requests.clear()
      if (transport && !isTurnedAway && (wasOpen || state !== 'connecting')) status.setLost(true)
      handlers.onDrop()
    }
    handlers.emit({ type: 'connection', state })
  }

  function receive(frame: string): void {
    const event = decodeFrame(frame)
    if (event.type === 'snapshot') {
      snapshotDeadline.stop()
      isTurnedAway = false
      status.markSynced()
    }
    if (status.isLost && status.isSynced) status.setLost(false)
    if (event.type === 'malformed') {
      if (event.insteadOf === 'reply') requests.answer(null)
      if (event.insteadOf === 'move') handlers.onUnreadableMove()
      handlers.emit({ type: 'badFrame', reason: event.reason })
    } else if (event.type === 'refused' && !status.isSynced && requests.isEmpty()) {
      isTurnedAway = true
      status.setLost(false)
      status.setProblem(event.problem)
      handlers.onTurnedAway()
    } else if (event.type === 'accepted' || event.type === 'refused') {
      if (!requests.answer(event)) handlers.onStrayReply(event)
    } else handlers.onNews(event)
  }

  function probe(): void {
    if (status.connection === 'connected' && requests.isEmpty()) requests.ask(PROBE)
  }

  function close(): void {
    const closing = transport
    transport = opening = undefined
    isTurnedAway = false
    closing?.disconnect()
    status.setLost(false)
    setState('disconnected')
  }

  function open(next: Transport): void {
    close()
    const mine = (opening = {})
    let hasOpened = false
    transport = next
    next.connect({
      onState(state) {
        hasOpened ||= state === 'connected'
        if (opening === mine) setState(state)
      },
      onFrame: (frame) => opening === mine && receive(frame),
      onSilence: () => opening === mine && probe(),
      resumeQuery: () => (hasOpened || chat.log.entries.length ? resumeQuery(...chat.resumePoint()) : {}),
    })
  }

  return {
    ask: requests.ask,
    open,
    close,
    resync: () => transport?.reconnect(true),
    reopen() {
      if (transport) open(transport)
    },
    probe,
    doubt() {
      if (status.isSynced) status.setLost(true)
      probe()
    },
  }
}
