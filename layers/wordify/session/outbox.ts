import { lineOf, type ChatCommand, type ChatEntry, type Outgoing } from '../core/chat'
import { MAX_MESSAGE_LENGTH, MAX_UNSENT_MESSAGES } from '../core/limits'
import type { Problem } from '../core/problems'
import { PROBE } from '../protocol/encode'
import type { Reply } from '../protocol/messages'
import type { Stores } from '../stores'
import type { Ask } from './requests'

/** A line from before a reload. Accepted ones count too, or their broadcasts would pass for their twins'. */
export interface StoredLine extends Pick<Outgoing, 'command' | 'after'> {
  isRefused?: boolean
  isAccepted?: boolean
}

export interface Outbox {
  /** False, with the reason in the chat store, if the line cannot be sent. */
  post(command: ChatCommand): boolean
  /** Takes back lines from before a reload. Any that was not refused may have been delivered. */
  restore(lines: readonly StoredLine[]): void
  remove(id: number): void
  /** The chat now shows this entry. If it is one of the lines, that line need not be sent again. */
  onShown(entry: ChatEntry, number: number): void
  /** The same for the whole chat, when it came from a `GameState`. */
  strikeOffShown(): void
  onSnapshot(): void
  onDrop(): void
  /** The lines were meant for another game: the player decides what becomes of them. */
  holdBack(): void
}

const NOT_SENT: Problem = { reason: 'notSent' }

function isSameLine(a: ChatCommand, b: ChatCommand): boolean {
  return a.type === b.type && lineOf(a).toLowerCase() === lineOf(b).toLowerCase()
}

/** Sends each line of chat exactly once, in order, across any number of connections. */
export function createOutbox({ chat, game, status }: Stores, ask: Ask): Outbox {
  let lastId = 0
  let isCatchingUp = false
  let hasJoined = false

  function restage(isChosen: (line: Outgoing) => boolean, stage: Outgoing['stage'], problem?: Problem): void {
    chat.setOutbox(chat.outbox.map((line) => (isChosen(line) ? { ...line, stage, problem } : line)))
  }

  function remove(id: number): void {
    chat.setOutbox(chat.outbox.filter((line) => line.id !== id))
  }

  function onReply(id: number, reply: Reply | null): void {
    const isThis = (line: Outgoing): boolean => line.id === id
    if (reply?.type === 'accepted') return restage(isThis, 'accepted')
    if (!reply) return restage(isThis, 'refused', NOT_SENT)
    restage(isThis, 'refused', reply.problem)
    chat.setProblem(reply.problem)
  }

  function holds(stage: Outgoing['stage']): boolean {
    return chat.outbox.some((line) => line.stage === stage)
  }

  function flush(): void {
    if (!status.isSynced || isCatchingUp || holds('doubtful')) return
    const waiting = chat.outbox.filter((line) => line.stage === 'waiting')
    restage((line) => waiting.includes(line), 'sent')
    for (const { id, command } of waiting) ask(command, (reply) => onReply(id, reply))
  }

  /** The server replays the chat before it answers anything, so one round trip shows which lines got through. */
  function catchUp(): void {
    if (!status.isSynced || isCatchingUp) return
    // A first replay may hold the same words from long ago, which must not pass for a new line's broadcast.
    isCatchingUp = holds('doubtful') || (!hasJoined && holds('waiting'))
    hasJoined = true
    if (!isCatchingUp) return flush()
    ask(PROBE, () => {
      isCatchingUp = false
      restage((line) => line.stage === 'doubtful', 'waiting')
      flush()
    })
  }

  function onDelivered(command: ChatCommand, number?: number): void {
    if (!chat.outbox.length) return
    const delivered = chat.outbox.find(
      (line) =>
        line.stage !== 'waiting' &&
        line.stage !== 'refused' &&
        line.after < (number ?? Infinity) &&
        isSameLine(line.command, command),
    )
    // A message is the broadcast of one line at most, even when the lines are restored and the chat is read again.
    chat.setOutbox(
      chat.outbox.flatMap((line) => (line === delivered ? [] : { ...line, after: Math.max(line.after, number ?? 0) })),
    )
  }

  function onShown(entry: ChatEntry, number: number): void {
    if (entry.type === 'definition') return onDelivered({ type: 'define', word: entry.word ?? '' })
    // An observer is not told their own name.
    if (!game.isSeated || chat.isMine(entry)) onDelivered({ type: 'say', message: entry.message }, number)
  }

  // A `GameState`'s chat is not replayed, and has no numbers but its last.
  function strikeOffShown(): void {
    const { entries, lastMessageNumber } = chat.log
    let number = lastMessageNumber - entries.filter((entry) => entry.type === 'message').length
    for (const entry of entries) {
      if (entry.type === 'message') number++
      onShown(entry, number)
    }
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
      chat.setProblem(problemWith(command) ?? null)
      if (chat.problem) return false
      chat.setOutbox([...chat.outbox, { id: ++lastId, command, stage: 'waiting', after: chat.log.lastMessageNumber }])
      flush()
      return true
    },
    restore(lines) {
      const restored = lines.map(({ command, after, isRefused, isAccepted }): Outgoing => {
        const line = { id: ++lastId, command, after }
        if (isRefused) return { ...line, stage: 'refused', problem: NOT_SENT }
        return { ...line, stage: isAccepted && command.type === 'say' ? 'accepted' : 'doubtful' }
      })
      chat.setOutbox([...restored, ...chat.outbox])
      strikeOffShown()
      catchUp()
    },
    remove,
    onShown,
    strikeOffShown,
    onSnapshot: catchUp,
    onDrop() {
      isCatchingUp = false
      // The server's replay can skip a definition, so a look-up is not safe until it shows.
      const isUnsure = ({ stage, command }: Outgoing): boolean =>
        stage === 'sent' || (stage === 'accepted' && command.type === 'define')
      restage(isUnsure, 'doubtful')
    },
    holdBack() {
      chat.setOutbox(chat.outbox.filter((line) => line.stage !== 'accepted'))
      restage(() => true, 'refused', NOT_SENT)
    },
  }
}
