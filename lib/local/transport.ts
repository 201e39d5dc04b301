import type { GameEvent } from '../../engine/room/events'
import type { Transport, TransportListener } from '../../layers/wordify/transport/transport'
import type { Analysts } from './analysts'
import type { Engine } from './engine'
import type { Journal } from './storage/journal'
import type { SavedGameStore } from './storage/savedGameStore'
import type { PageApi } from './worker/api'

type Notice = 'wordsLoading' | 'wordsUnavailable' | 'notKept' | null

export interface LocalLine {
  transport: Transport
  page: PageApi
  /** Puts another game in place of the journal's, unless a tab has changed that meanwhile. */
  replace(events: readonly GameEvent[]): Promise<void>
}

/** Carries frames between the view and a room in the worker, and keeps that room on the journal's game. */
export function createLocalLine(
  engine: Engine,
  analysts: Analysts,
  journal: Journal,
  storage: SavedGameStore,
): LocalLine {
  let listener: TransportListener | undefined
  /** Counts attempts to connect, so that nothing is heard from one that was given up. */
  let connection = 0
  let isConnected = false
  let stopWatching: (() => void) | undefined

  function notify(reason: Notice): void {
    listener?.onFrame(JSON.stringify({ command: 'localNotice', payload: { reason } }))
  }

  function notifyOfStorage(): void {
    if (isConnected) notify(journal.isKept ? null : 'notKept')
  }

  function failureOf(attempt: number): (error: unknown) => void {
    return (error) => {
      if (attempt !== connection) return
      console.error(error)
      hangUp()
      listener?.onState('error')
      notify('wordsUnavailable')
      addEventListener('online', retry)
    }
  }

  function host(): void {
    if (isConnected) engine.call('host', connection).catch(failureOf(connection))
    notifyOfStorage()
  }

  async function follow(): Promise<void> {
    if (await journal.catchUp()) host()
    else notifyOfStorage()
  }

  function hangUp(): void {
    connection++
    isConnected = false
    removeEventListener('online', retry)
  }

  async function open(words: Promise<void>, attempt: number): Promise<void> {
    listener?.onState('connecting')
    if (!engine.hasWords) notify('wordsLoading')
    await words
    await journal.catchUp()
    if (attempt !== connection) return
    isConnected = true
    listener?.onState('connected')
    host()
  }

  function dial(words: Promise<void>): void {
    hangUp()
    open(words, connection).catch(failureOf(connection))
  }

  function retry(): void {
    if (listener) dial(engine.loadWords())
  }

  async function write(last: readonly GameEvent[], next: readonly GameEvent[]): Promise<boolean> {
    const wasKept = journal.isKept
    const isWritten = await journal.write(last, next)
    if (journal.isKept !== wasKept) notifyOfStorage()
    return isWritten
  }

  return {
    transport: {
      connect(next) {
        listener = next
        stopWatching ??= storage.watch(follow)
        dial(engine.lastLoad ?? engine.loadWords())
      },
      send(frame) {
        if (isConnected) engine.call('receive', frame).catch(failureOf(connection))
      },
      reconnect: retry,
      disconnect() {
        hangUp()
        stopWatching?.()
        listener = stopWatching = undefined
        for (const workers of [engine, analysts]) workers.stop('the game was closed.')
      },
    },
    page: {
      readLog: () => journal.events,
      async append(last, event) {
        const isWritten = await write(last, [...last, event])
        if (!isWritten) host()
        return isWritten
      },
      deliver(from, frame) {
        if (from === connection) listener?.onFrame(frame)
      },
    },
    async replace(events) {
      await write(journal.events, events)
      host()
    },
  }
}
