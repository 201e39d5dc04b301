import type { GameEvent } from '../../engine/room/events'
import type { Transport, TransportListener } from '../../layers/wordify/transport/transport'
import type { AnalysisWorkers } from './analysisWorkers'
import type { ClockKeeper } from './clockKeeper'
import type { Engine } from './engine'
import type { SavedLog } from './storage/savedLog'
import type { SavedGameStore } from './storage/savedGameStore'
import type { PageApi } from './worker/api'

type Notice = 'wordsLoading' | 'wordsUnavailable' | 'notKept' | null

export interface LocalConnection {
  transport: Transport
  page: PageApi
  /** Puts another game in place of the saved log's, unless a tab has changed that meanwhile. */
  replace(events: readonly GameEvent[]): Promise<void>
}

/** Carries frames between the view and a room in the worker, and keeps that room on the saved log's game. */
export function createLocalConnection(
  engine: Engine,
  analysisWorkers: AnalysisWorkers,
  savedLog: SavedLog,
  storage: SavedGameStore,
  clock: ClockKeeper,
): LocalConnection {
  let listener: TransportListener | undefined
  /** Counts attempts to connect, so that nothing is heard from one that was given up. */
  let connection = 0
  let isConnected = false
  let stopWatching: (() => void) | undefined

  function notify(reason: Notice): void {
    listener?.onFrame(JSON.stringify({ command: 'localNotice', payload: { reason } }))
  }

  function notifyOfStorage(): void {
    if (isConnected) notify(savedLog.isKept ? null : 'notKept')
  }

  function failureOf(attempt: number): (error: unknown) => void {
    return (error) => {
      if (attempt !== connection) return
      console.error(error)
      closeConnection()
      listener?.onState('error')
      notify('wordsUnavailable')
      addEventListener('online', retry)
    }
  }

  function host(): void {
    if (!isConnected) return
    engine.call('host', connection).catch(failureOf(connection))
    clock.attach(host)
    notifyOfStorage()
  }

  async function followStorage(): Promise<void> {
    if (await savedLog.catchUp()) host()
    else notifyOfStorage()
  }

  function closeConnection(): void {
    connection++
    isConnected = false
    clock.detach()
    removeEventListener('online', retry)
  }

  async function open(words: Promise<void>, attempt: number): Promise<void> {
    listener?.onState('connecting')
    if (!engine.hasWords) notify('wordsLoading')
    await words
    await savedLog.catchUp()
    if (attempt !== connection) return
    isConnected = true
    listener?.onState('connected')
    host()
  }

  function startConnecting(words: Promise<void>): void {
    closeConnection()
    open(words, connection).catch(failureOf(connection))
  }

  function retry(): void {
    if (listener) startConnecting(engine.loadWords())
  }

  async function write(last: readonly GameEvent[], next: readonly GameEvent[]): Promise<boolean> {
    const wasKept = savedLog.isKept
    const isWritten = await savedLog.write(last, next)
    if (savedLog.isKept !== wasKept) notifyOfStorage()
    return isWritten
  }

  return {
    transport: {
      connect(next) {
        listener = next
        stopWatching ??= storage.watch(followStorage)
        startConnecting(engine.lastLoad ?? engine.loadWords())
      },
      send(frame) {
        if (isConnected) engine.call('receive', frame).catch(failureOf(connection))
      },
      reconnect: retry,
      setChangingHands: clock.setChangingHands,
      disconnect() {
        closeConnection()
        stopWatching?.()
        listener = stopWatching = undefined
        for (const workers of [engine, analysisWorkers]) workers.stop('the game was closed.')
      },
    },
    page: {
      readLog: () => savedLog.events,
      async append(last, event) {
        // Nobody loses on time, or pays for a move, by a clock that was left running.
        await clock.stopIfAbandoned()
        const isWritten = await write(last, [...last, event])
        if (!isWritten) host()
        return isWritten
      },
      deliver(from, frame) {
        if (from === connection) listener?.onFrame(frame)
      },
    },
    async replace(events) {
      await write(savedLog.events, events)
      host()
    },
  }
}
