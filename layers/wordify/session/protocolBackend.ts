import type { ConnectionState } from '../../../core/game/types'
import { decodeFrame } from '../../../core/protocol/decode'
import { encodeCommand, PROBE, resumeQuery } from '../../../core/protocol/encode'
import type { Stores } from '../stores'
import { createTimer } from '../transport/timer'
import type { Transport } from '../transport/transport'
import type { Backend, BackendHandlers } from './backend'
import { createRequests, REQUEST_TIMEOUT } from './requests'

/** Joins a transport to the protocol, and keeps the status store true. */
export function createProtocolBackend(
  { status, chat }: Stores,
  handlers: BackendHandlers,
  givenTransport: Transport,
): Backend {
  /** The carrier, from `open` until `close`. */
  let transport: Transport | undefined
  /** Tells one `open` from the next, even on the same transport. */
  let opening: object | undefined
  /** The server has said why it gives no game, so the attempts go on quietly. */
  let isRejected = false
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
      if (transport && !isRejected && (wasOpen || state !== 'connecting')) status.setLost(true)
      handlers.onDrop()
    }
    handlers.emit({ type: 'connection', state })
  }

  function receive(frame: string): void {
    const event = decodeFrame(frame)
    if (event.type === 'snapshot') {
      snapshotDeadline.stop()
      isRejected = false
      status.markSynced()
    }
    if (status.isLost && status.isSynced) status.setLost(false)
    if (event.type === 'malformed') {
      if (event.insteadOf === 'reply') requests.answer(null)
      if (event.insteadOf === 'move') handlers.onUnreadableMove()
      handlers.emit({ type: 'badFrame', reason: event.reason })
    } else if (event.type === 'refused' && !status.isSynced && requests.isEmpty()) {
      isRejected = true
      status.setLost(false)
      status.setProblem(event.problem)
      handlers.onRejected()
    } else if (event.type === 'accepted' || event.type === 'refused') {
      if (!requests.answer(event)) handlers.onStrayReply(event)
    } else handlers.onUpdate(event)
  }

  function probe(): void {
    if (status.connection === 'connected' && requests.isEmpty()) requests.ask(PROBE)
  }

  function close(): void {
    const closing = transport
    transport = opening = undefined
    isRejected = false
    closing?.disconnect()
    status.setLost(false)
    setState('disconnected')
  }

  function open(): void {
    close()
    const mine = (opening = {})
    let hasOpened = false
    transport = givenTransport
    givenTransport.connect({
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
    probe,
    markOffline() {
      if (status.isSynced) status.setLost(true)
      probe()
    },
  }
}
