import type { Problem } from '../../../core/game/problems'
import type { Command, Reply } from '../../../core/protocol/messages'

export const REQUEST_TIMEOUT = 10_000

/** The server's answer is missing or unreadable. It is no refusal, as the move may have been played. */
export const NO_ANSWER: Problem = { reason: 'serverError' }

/** `null` stands for a reply that could not be read. */
export type ReplyHandler = (reply: Reply | null) => void

export type Ask = (command: Command, onReply?: ReplyHandler) => void

export interface Requests {
  ask: Ask
  /** Hands a reply to the request that it answers. False if there is none. */
  answer(reply: Reply | null): boolean
  isEmpty(): boolean
  /** Forgets every request, as its connection has gone. */
  clear(): void
}

/** Requests carry no id, so replies are matched to them first in, first out. */
export function createRequests(send: (command: Command) => void, onTimeout: () => void): Requests {
  const open: { type: Command['type']; onReply?: ReplyHandler; timeout: ReturnType<typeof setTimeout> }[] = []

  function close(count: number): typeof open {
    const closed = open.splice(0, count)
    for (const { timeout } of closed) clearTimeout(timeout)
    return closed
  }

  return {
    ask(command, onReply) {
      open.push({ type: command.type, onReply, timeout: setTimeout(onTimeout, REQUEST_TIMEOUT) })
      send(command)
    },
    answer(reply) {
      // An acceptance says what kind of request it is for, so a stray one cannot put the queue out of step.
      const index = open.findIndex(({ type }) => reply?.type !== 'accepted' || reply.to === type)
      const closed = close(index + 1)
      closed.forEach(({ onReply }, at) => onReply?.(at === index ? reply : null))
      return index >= 0
    },
    isEmpty: () => !open.length,
    clear: () => void close(open.length),
  }
}
