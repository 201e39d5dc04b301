import { isFull, lineOf, type Outgoing } from '../stores/chatEntries'
import { bareWord, type ChatCommand, type ChatEntry } from '../../../core/game/chat'
import { MAX_MESSAGE_LENGTH, MAX_UNSENT_MESSAGES, MAX_WORD_LENGTH } from '../../../core/game/limits'
import type { Problem } from '../../../core/game/problems'
import { PROBE } from '../../../core/protocol/encode'
import type { Reply } from '../../../core/protocol/messages'
import type { Stores } from '../stores'
import { createTimer } from '../transport/timer'
import type { Ask } from './requests'

/** A line from before a reload. Accepted ones count too, or their broadcasts would pass for their twins'. */
export interface StoredLine extends Pick<Outgoing, 'command' | 'after'> {
  isRefused?: boolean
  isAccepted?: boolean
}

export interface Outbox {
  /** False, with the reason in the chat store, if the line cannot be sent. */
  post(command: ChatCommand): boolean
  /** Asks for a definition, unless the chat has it or it is on its way. False as for `post`. */
  lookUp(word: string): boolean
  /** Takes back lines from before a reload. Any that was not refused may have been delivered. */
  restore(lines: readonly StoredLine[]): void
  remove(id: number): void
  /** The chat now shows this entry. If it is one of the lines, that line need not be sent again. */
  onShown(entry: ChatEntry, number: number): void
  /** The same for the whole chat, when it came from a `GameState`. */
  removeShown(): void
  onSnapshot(): void
  onDrop(): void
  /** The lines were meant for another game: the player decides what becomes of them. */
  markAllUnsent(): void
}

const NOT_SENT: Problem = { reason: 'notSent' }
const MAYBE_SENT: Problem = { reason: 'maybeSent' }

/** Nothing marks the end of the chat's replay, which a reply can overtake. It counts as over after this much quiet. */
export const REPLAY_QUIET = 2500

/** The line that would give this entry. */
function commandOf(entry: ChatEntry): ChatCommand {
  return entry.type === 'message' ? { type: 'say', message: entry.message } : { type: 'define', word: entry.word ?? '' }
}

function isSameLine(a: ChatCommand, b: ChatCommand): boolean {
  return a.type === b.type && lineOf(a).toLowerCase() === lineOf(b).toLowerCase()
}

/** Sends each line of chat exactly once, in order, across any number of connections. */
export function createOutbox({ chat, game, status }: Stores, ask: Ask): Outbox {
  let lastId = 0
  let catchingUp: 'probing' | 'listening' | null = null
  let hasJoined = false
  const quiet = createTimer()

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
    if (['loginToChat', 'observersCannotChat'].includes(reply.problem.reason)) status.setCanChat(false)
  }

  function holds(stage: Outgoing['stage']): boolean {
    return chat.outbox.some((line) => line.stage === stage)
  }

  function flush(): void {
    if (!status.isSynced || catchingUp || holds('unconfirmed')) return
    const waiting = chat.outbox.filter((line) => line.stage === 'waiting')
    restage((line) => waiting.includes(line), 'sent')
    for (const { id, command } of waiting) ask(command, (reply) => onReply(id, reply))
  }

  function finishCatchingUp(): void {
    quiet.stop()
    catchingUp = null
    const isUnconfirmed = ({ stage }: Outgoing): boolean => stage === 'unconfirmed'
    // Only a replay proves that a line did not arrive. A host's callback may still be sending it.
    if (status.services.chatReplay) restage(isUnconfirmed, 'waiting')
    else restage(isUnconfirmed, 'refused', MAYBE_SENT)
    flush()
  }

  /** Gives the replay time to show the unconfirmed lines. The second probe tells a quiet connection from a stalled one. */
  function listen(): void {
    if (!holds('unconfirmed')) return finishCatchingUp()
    catchingUp = 'listening'
    quiet.start(REPLAY_QUIET, () => {
      catchingUp = 'probing'
      ask(PROBE, finishCatchingUp)
    })
  }

  /** The server's replay of the chat shows which lines got through. */
  function catchUp(): void {
    if (!status.isSynced || catchingUp === 'probing') return
    // A first replay may hold the same words from long ago, which must not pass for a new line's broadcast.
    const mustWait = holds('unconfirmed') || (!hasJoined && holds('waiting'))
    hasJoined = true
    if (!mustWait) return finishCatchingUp()
    quiet.stop()
    catchingUp = 'probing'
    ask(PROBE, listen)
  }

  function removeDelivered(entry: ChatEntry, number: number): void {
    if (!chat.outbox.length) return
    // An observer is not told their own name.
    if (entry.type === 'message' && game.isSeated && !chat.isMine(entry)) return
    const mark = entry.type === 'message' ? number : entry.when
    const sameLines = chat.outbox.filter((line) => line.after < mark && isSameLine(line.command, commandOf(entry)))
    if (!sameLines.length) return
    const sent = sameLines.filter(({ stage }) => stage !== 'waiting')
    // A host's callback may fail, or take too long, with a line that has reached its server.
    const failed = status.services.chatReplay ? undefined : sent[0]
    const delivered = sent.find(({ stage }) => stage !== 'refused') ?? failed
    // An entry is the broadcast of one line at most, even when the lines are restored and the chat is read again.
    chat.setOutbox(
      chat.outbox.flatMap((line) =>
        line === delivered ? [] : sameLines.includes(line) ? { ...line, after: mark } : line,
      ),
    )
  }

  function lastAnswerTo(command: ChatCommand): ChatEntry | undefined {
    return chat.log.entries.findLast((entry) => entry.type === 'definition' && isSameLine(commandOf(entry), command))
  }

  // A `GameState`'s chat is not replayed, and has no numbers but its last.
  function removeShown(): void {
    const { entries, lastMessageNumber } = chat.log
    let number = lastMessageNumber - entries.filter((entry) => entry.type === 'message').length
    for (const entry of entries) {
      if (entry.type === 'message') number++
      removeDelivered(entry, number)
    }
  }

  function problemWith(command: ChatCommand): Problem | undefined {
    const line = lineOf(command)
    if (!status.services.chat) return NOT_SENT
    if (command.type === 'define' && game.hidesVerdicts) return { reason: 'noLookUps' }
    if (command.type === 'define' && !command.word) return { reason: 'noWordToDefine' }
    if (command.type === 'define' && !game.isSeated) return { reason: 'observersCannotDefine' }
    if (command.type === 'define' && command.word.length > MAX_WORD_LENGTH) {
      return { reason: 'wordTooLong', count: MAX_WORD_LENGTH }
    }
    // A character is at most two code units, so a huge text is refused without being walked.
    if (line.length > 2 * MAX_MESSAGE_LENGTH || [...line].length > MAX_MESSAGE_LENGTH) {
      return { reason: 'messageTooLong', count: MAX_MESSAGE_LENGTH }
    }
    if (isFull(chat.outbox)) return { reason: 'tooManyUnsent', count: MAX_UNSENT_MESSAGES }
  }

  function post(given: ChatCommand): boolean {
    const command = given.type === 'define' ? { ...given, word: bareWord(given.word) } : given
    chat.setProblem(problemWith(command) ?? null)
    if (chat.problem) return false
    const after = command.type === 'say' ? chat.log.lastMessageNumber : (lastAnswerTo(command)?.when ?? 0)
    chat.setOutbox([...chat.outbox, { id: ++lastId, command, stage: 'waiting', after }])
    flush()
    return true
  }

  return {
    post,
    lookUp(word) {
      const command: ChatCommand = { type: 'define', word }
      const isAsked = chat.outbox.some((line) => line.stage !== 'refused' && isSameLine(line.command, command))
      return isAsked || !!lastAnswerTo(command) || (status.services.dictionary && post(command))
    },
    restore(lines) {
      if (!lines.length) return
      const restored = lines.map(({ command, after, isRefused, isAccepted }): Outgoing => {
        const line = { id: ++lastId, command, after }
        if (isRefused) return { ...line, stage: 'refused', problem: NOT_SENT }
        return { ...line, stage: isAccepted && command.type === 'say' ? 'accepted' : 'unconfirmed' }
      })
      chat.setOutbox([...restored, ...chat.outbox])
      removeShown()
      catchUp()
    },
    remove,
    onShown(entry, number) {
      removeDelivered(entry, number)
      if (catchingUp === 'listening') listen()
    },
    removeShown,
    onSnapshot: catchUp,
    onDrop() {
      quiet.stop()
      catchingUp = null
      // A replay skips a definition if a host's state gave a live one's number, so a look-up is not safe until it shows.
      const isUnsure = ({ stage, command }: Outgoing): boolean =>
        stage === 'sent' || (stage === 'accepted' && command.type === 'define')
      restage(isUnsure, 'unconfirmed')
    },
    markAllUnsent() {
      hasJoined = false
      chat.setOutbox(chat.outbox.filter((line) => line.stage !== 'accepted'))
      restage(() => true, 'refused', NOT_SENT)
    },
  }
}
