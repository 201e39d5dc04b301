import { lineOf, type ChatCommand, type Outgoing } from '../core/chat'
import { MAX_MESSAGE_LENGTH, MAX_UNSENT_MESSAGES } from '../core/limits'
import type { Problem } from '../core/problems'
import { PROBE } from '../protocol/encode'
import type { Reply } from '../protocol/messages'
import type { Stores } from '../stores'
import type { Ask } from './requests'

export interface Outbox {
  /** False, with the reason in the status store, if the line cannot be sent. */
  post(command: ChatCommand): boolean
  /** Takes back lines from before a reload. Any of them may have been delivered. */
  restore(lines: readonly Pick<Outgoing, 'command' | 'after'>[]): void
  remove(id: number): void
  /** The chat now shows this line, so it need not be sent again. */
  onDelivered(command: ChatCommand, number?: number): void
  onSnapshot(): void
  onDrop(): void
  /** The lines were meant for another game: the player decides what becomes of them. */
  holdBack(): void
}

/** Sends each line of chat exactly once, in order, across any number of connections. */
export function createOutbox({ chat, game, status }: Stores, ask: Ask): Outbox {
  let lastId = 0
  let isCatchingUp = false

  function restage(isChosen: (line: Outgoing) => boolean, stage: Outgoing['stage'], problem?: Problem): void {
    chat.outbox = chat.outbox.map((line) => (isChosen(line) ? { ...line, stage, problem } : line))
  }

  function remove(id: number): void {
    chat.outbox = chat.outbox.filter((line) => line.id !== id)
  }

  function onReply(id: number, reply: Reply | null): void {
    const isThis = (line: Outgoing): boolean => line.id === id
    if (reply?.type === 'accepted') return restage(isThis, 'accepted')
    if (!reply) return restage(isThis, 'refused', { reason: 'notSent' })
    restage(isThis, 'refused', reply.problem)
    status.problem = reply.problem
  }

  function flush(): void {
    if (!status.isSynced || isCatchingUp) return
    const waiting = chat.outbox.filter((line) => line.stage === 'waiting')
    restage((line) => waiting.includes(line), 'sent')
    for (const { id, command } of waiting) ask(command, (reply) => onReply(id, reply))
  }

  /** The server replays the chat before it answers anything, so one round trip shows which lines got through. */
  function catchUp(): void {
    if (!status.isSynced || !chat.outbox.some((line) => line.stage === 'doubtful')) return flush()
    isCatchingUp = true
    ask(PROBE, () => {
      isCatchingUp = false
      restage((line) => line.stage === 'doubtful', 'waiting')
      flush()
    })
  }

  function problemWith(command: ChatCommand): Problem | undefined {
    const line = lineOf(command)
    if (command.type === 'define' && !command.word) return { reason: 'noWordToDefine' }
    if (command.type === 'define' && !game.isSeated) return { reason: 'observersCannotDefine' }
    // A character is at most two code units, so a huge text is refused without being walked.
    if (line.length > 2 * MAX_MESSAGE_LENGTH || [...line].length > MAX_MESSAGE_LENGTH) {
      return { reason: 'messageTooLong', count: MAX_MESSAGE_LENGTH }
    }
    if (chat.outbox.filter(({ stage }) => stage !== 'accepted').length >= MAX_UNSENT_MESSAGES) {
      return { reason: 'tooManyUnsent', count: MAX_UNSENT_MESSAGES }
    }
  }

  return {
    post(command) {
      status.problem = problemWith(command) ?? null
      if (status.problem) return false
      chat.outbox = [...chat.outbox, { id: ++lastId, command, stage: 'waiting', after: chat.log.lastMessageNumber }]
      flush()
      return true
    },
    restore(lines) {
      const restored = lines.map((line): Outgoing => ({ ...line, id: ++lastId, stage: 'doubtful' }))
      chat.outbox = [...restored, ...chat.outbox]
      catchUp()
    },
    remove,
    onDelivered(command, number = Infinity) {
      const delivered = chat.outbox.find(
        (line) =>
          line.stage !== 'waiting' &&
          line.stage !== 'refused' &&
          line.after < number &&
          lineOf(line.command).toLowerCase() === lineOf(command).toLowerCase(),
      )
      if (delivered) remove(delivered.id)
    },
    onSnapshot: catchUp,
    onDrop() {
      isCatchingUp = false
      restage((line) => line.stage === 'sent', 'doubtful')
    },
    holdBack() {
      chat.outbox = chat.outbox.filter((line) => line.stage !== 'accepted')
      restage(() => true, 'refused', { reason: 'notSent' })
    },
  }
}
