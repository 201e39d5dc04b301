import { defineStore, type Pinia } from 'pinia'
import { computed, onScopeDispose, shallowRef, triggerRef } from 'vue'
import { definitionKey, insertByTime, isFull, type ChatHistory, type Outgoing } from './chatEntries'
import type { ChatEntry, Definition, SaidMessage } from '../../../core/game/chat'
import type { Problem } from '../../../core/game/problems'
import type { GameStore } from './game'
import { readOnly } from './readOnly'

/** A backlog arrives as one frame a message. Past this many in a row, the view is told only once an interval. */
const BURST_SIZE = 20
const BURST_INTERVAL = 100

interface ChatLog extends ChatHistory {
  lastFromOthers: number
  /** How many messages and definitions from before those of the host's state are still with the server. */
  earlierCount: number
}

export function createChatStore(pinia: Pinia, game: GameStore) {
  return defineStore('chat', () => {
    /** Changed in place, and announced by `publish`. */
    const log = shallowRef<ChatLog>({
      entries: [],
      lastMessageNumber: 0,
      lastDefinitionNumber: 0,
      lastFromOthers: 0,
      earlierCount: 0,
    })
    const lastSeen = shallowRef(0)
    const typed = shallowRef('')
    /** Why the last line could not be sent. */
    const problem = shallowRef<Problem | null>(null)
    const outbox = shallowRef<readonly Outgoing[]>([])

    /** A `GameState` does not number its messages, so it stands for every number up to its last. */
    let heldThrough = -1
    /** The numbers of the last message and the last definition that the state left out. */
    let leftOut = { message: 0, definition: 0 }
    let wantsEarlier = false
    const received = new Set<number | string>()
    let burst = 0
    let burstTimer: ReturnType<typeof setTimeout> | undefined
    onScopeDispose(endBurst)

    /** Shows what a burst has held back, as no more of it will come. */
    function endBurst(): void {
      clearTimeout(burstTimer)
      if (burst > BURST_SIZE) triggerRef(log)
      burstTimer = undefined
      burst = 0
    }

    function publish(): void {
      if (++burst <= BURST_SIZE) triggerRef(log)
      burstTimer ??= setTimeout(() => {
        burstTimer = undefined
        if (burst > BURST_SIZE) {
          burst = BURST_SIZE - 1
          publish()
        } else burst = 0
      }, BURST_INTERVAL)
    }

    function isMine(entry: ChatEntry): boolean {
      const { mySeat, players } = game.current
      return entry.type === 'message' && mySeat !== null && entry.user === players[mySeat]?.name
    }

    function replace(history: ChatHistory): void {
      const said = history.entries.filter((entry) => entry.type === 'message')
      const ownAtEnd = said.length - 1 - said.findLastIndex((entry) => !isMine(entry))
      heldThrough = said.length ? history.lastMessageNumber : -1
      received.clear()
      for (const entry of history.entries) if (entry.type === 'definition') received.add(definitionKey(entry))
      leftOut = {
        message: Math.max(0, history.lastMessageNumber - said.length),
        definition: Math.max(0, history.lastDefinitionNumber - received.size),
      }
      wantsEarlier = false
      log.value = {
        ...history,
        entries: [...history.entries],
        lastFromOthers: history.lastMessageNumber - ownAtEnd,
        // With no chat in the state, the first connection brings it all.
        earlierCount: history.entries.length ? leftOut.message + leftOut.definition : 0,
      }
    }

    /** False for a repeat. */
    function add(identity: number | string, entries: readonly ChatEntry[]): boolean {
      if (received.has(identity)) return false
      received.add(identity)
      for (const entry of entries) insertByTime(log.value.entries, entry)
      return true
    }

    /** Adds chat that the host's state left out. It is old, so it raises no event. */
    function addEarlier(identity: number | string, entries: readonly ChatEntry[]): false {
      if (!add(identity, entries)) return false
      wantsEarlier = --log.value.earlierCount > 0
      publish()
      return false
    }

    function addMessage(number: number, message: SaidMessage): boolean {
      if (wantsEarlier && number <= leftOut.message) return addEarlier(number, [message])
      if (number <= heldThrough || !add(number, [message])) return false
      log.value.lastMessageNumber = Math.max(log.value.lastMessageNumber, number)
      if (!isMine(message)) log.value.lastFromOthers = Math.max(log.value.lastFromOthers, number)
      publish()
      return true
    }

    function addDefinitions(number: number, definitions: readonly Definition[]): boolean {
      const key = definitionKey(definitions[0]!)
      if (wantsEarlier && number <= leftOut.definition) return addEarlier(key, definitions)
      // A live definition's number is that of the next in a replay, and nothing tells the two apart. One less costs
      // at most a repeat.
      log.value.lastDefinitionNumber = Math.max(log.value.lastDefinitionNumber, number - 1)
      const isNew = add(key, definitions)
      if (isNew) publish()
      return isNew
    }

    return {
      ...readOnly({ log, lastSeen, typed, outbox, problem }),
      hasUnread: computed(() => log.value.lastFromOthers > lastSeen.value),
      /** Players and observers chat apart, and each room numbers its messages from 1. */
      room: computed(() => (game.isOther ? 'otherGame' : game.isSeated ? 'players' : 'observers')),
      isMine,
      replace,
      addMessage,
      addDefinitions,
      endBurst,
      wantEarlier: (): void => void (wantsEarlier = log.value.earlierCount > 0),
      /** The last message and the last definition that the next connection need not replay. */
      resumePoint: (): [message: number, definition: number] =>
        wantsEarlier ? [0, 0] : [log.value.lastMessageNumber, log.value.lastDefinitionNumber],
      markSeen: (number: number): void => void (lastSeen.value = number),
      clear(): void {
        replace({ entries: [], lastMessageNumber: 0, lastDefinitionNumber: 0 })
        lastSeen.value = 0
        problem.value = null
      },
      /** A complaint about the box's text goes when the text changes. A refused line keeps its own. */
      setTyped(text: string): void {
        if (problem.value?.reason !== 'tooManyUnsent') problem.value = null
        typed.value = text
      },
      setOutbox(lines: readonly Outgoing[]): void {
        if (problem.value?.reason === 'tooManyUnsent' && !isFull(lines)) problem.value = null
        outbox.value = lines
      },
      setProblem: (next: Problem | null): void => void (problem.value = next),
    }
  })(pinia)
}

export type ChatStore = Readonly<ReturnType<typeof createChatStore>>
