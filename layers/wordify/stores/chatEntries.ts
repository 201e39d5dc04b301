import { DEFINITIONS_PER_WORD, type ChatCommand, type ChatEntry, type Definition } from '../../../core/game/chat'
import { MAX_UNSENT_MESSAGES } from '../../../core/game/limits'
import type { Problem } from '../../../core/game/problems'
import { composed } from '../../../core/game/tiles'
import type { ChatMessage } from '../../../core/game/types'

export interface ChatHistory {
  entries: ChatEntry[]
  lastMessageNumber: number
  lastDefinitionNumber: number
}

/**
 * A line of the player's that the chat does not show yet. It is `unconfirmed` when the connection dropped before the
 * server answered, and `accepted` between the server's answer and its broadcast.
 */
export interface Outgoing {
  id: number
  command: ChatCommand
  stage: 'waiting' | 'sent' | 'unconfirmed' | 'accepted' | 'refused'
  /** Only a later message can be this line's broadcast: later by number, or for a definition by time. */
  after: number
  problem?: Problem
}

export function isFull(outbox: readonly Outgoing[]): boolean {
  return outbox.filter(({ stage }) => stage !== 'accepted').length >= MAX_UNSENT_MESSAGES
}

/** Reads a line from the chat box. An empty line is `null`, and a bare `!define` has an empty word. */
export function parseChatLine(line: string): ChatCommand | null {
  const text = composed(line.trim())
  const define = /^!\s*define(?:[\s:]+(.*))?$/is.exec(text)
  if (define) return { type: 'define', word: (define[1] ?? '').replace(/\s+/g, ' ') }
  return text ? { type: 'say', message: text } : null
}

export function lineOf(command: ChatCommand): string {
  return command.type === 'say' ? command.message : `!define ${command.word}`
}

/** A definition's number differs between live and replayed frames, so its word and time identify it. */
export function definitionKey({ word, when }: Definition): string {
  return `${when} ${word}`
}

/** Inserts in time order, after any entry of the same time. In place, so that a long backlog is never copied. */
export function insertByTime(entries: ChatEntry[], entry: ChatEntry): void {
  let low = 0
  let high = entries.length
  while (low < high) {
    const middle = (low + high) >> 1
    if (entries[middle]!.when <= entry.when) low = middle + 1
    else high = middle
  }
  entries.splice(low, 0, entry)
}

/** Puts a `GameState`'s chat in time order. An entry with no time stays after the one before it. */
export function orderChat(messages: readonly ChatMessage[]): ChatEntry[] {
  let when = 0
  const timed = messages.map((message) => ({ ...message, when: (when = message.when ?? when) }))
  const senses = new Map<string, number>()
  return timed
    .filter((entry) => {
      if (entry.type === 'message' || !entry.word) return true
      const count = (senses.get(definitionKey(entry)) ?? 0) + 1
      senses.set(definitionKey(entry), count)
      return count <= DEFINITIONS_PER_WORD
    })
    .sort((a, b) => a.when - b.when)
}
