import type { ChatCommand } from '../../../core/game/chat'
import { countOwnMoves } from '../../../core/game/game'
import type { Move } from '../../../core/game/move'
import type { Problem } from '../../../core/game/problems'
import { printable } from '../../../core/game/schema'
import { scorePlacements } from '../../../core/game/scoring'
import type { ConnectionState } from '../../../core/game/types'
import type { Stores } from '../stores'
import { lineOf } from '../stores/chatEntries'
import type { CheckedGameState } from '../stores/gameState'
import { createTimer } from '../transport/timer'
import type { Backend, BackendHandlers } from './backend'
import { NO_ANSWER, REQUEST_TIMEOUT, type ReplyHandler } from './requests'
import { createStateOrder } from './stateOrder'

/** A host's own server, as its callbacks reach it. Either may throw, or give a state or a promise of one. */
export interface CallbackServer {
  onMove(move: Move): unknown
  onChat(message: string): unknown
  hasChat(): boolean
  /** Throws an error that names `field`. */
  readState(state: unknown, field: string): CheckedGameState
  showState(state: CheckedGameState): void
}

type Outcome = { problem: Problem } | { hasState: boolean }

const MAX_REFUSAL_LENGTH = 500
const SERVER_ERROR: Problem = { reason: 'serverError' }

function problemOf(rejection: unknown): Problem {
  const message: unknown = typeof rejection === 'string' ? rejection : Object(rejection).message
  const text = typeof message === 'string' && printable(message.trim().slice(0, MAX_REFUSAL_LENGTH))
  return text ? { reason: 'other', text } : SERVER_ERROR
}

/** Answers the session's requests from a host's callbacks, and adds up potential scores itself. */
export function createCallbackBackend(stores: Stores, handlers: BackendHandlers, server: CallbackServer): Backend {
  const { game, chat, status } = stores
  /** Tells one `open` from the next, so that an answer from before a `close` is not heard. */
  let opening: object | undefined
  let statesShown = 0
  /** The move that has had neither a refusal nor a state, and how the player stood when they made it. */
  let pending: { move: Move; turnKey: string } | undefined
  const moveDeadline = createTimer()
  const chatDeadlines = new Set<ReturnType<typeof setTimeout>>()

  /** What changes once `move` has been made, or can no longer be. A resignation does not wait for a turn. */
  function turnKeyFor(move: Move): string {
    const { mySeat, ended } = game.current
    const rows = move.type === 'challenge' ? game.current.moves.length : countOwnMoves(game.current)
    return [rows, mySeat, ended, move.type === 'resign' || game.isMyTurn].join()
  }

  /** Whether an answer carries on from the state that overtook it. One that was for the last game or seat does not. */
  function isAhead(answer: CheckedGameState, asked: typeof game.current): boolean {
    const { moves, mySeat } = game.current
    if (mySeat !== asked.mySeat || moves.length < asked.moves.length) return false
    return (answer.game.moves.length - moves.length || answer.chat.lastMessageNumber - chat.log.lastMessageNumber) > 0
  }

  /** Calls the host, and shows the state that it answers with, however late. */
  async function call(name: string, callback: () => unknown): Promise<Outcome> {
    const asked = { opening, statesShown, game: game.current }
    let answer: unknown
    try {
      answer = await callback()
    } catch (rejection) {
      return { problem: problemOf(rejection) }
    }
    // An arrow function gives whatever its last call did, such as `true`, without meaning it as a state.
    if (!answer || typeof answer !== 'object' || asked.opening !== opening) return { hasState: false }
    try {
      const state = server.readState(answer, `${name}()`)
      if (asked.statesShown === statesShown || isAhead(state, asked.game)) server.showState(state)
      return { hasState: true }
    } catch (error) {
      console.error(error)
      handlers.emit({ type: 'badFrame', reason: (error as Error).message })
      return { problem: NO_ANSWER }
    }
  }

  function stopWaiting(): void {
    pending = undefined
    moveDeadline.stop()
  }

  function settle(): void {
    stopWaiting()
    handlers.onMoveSettled()
  }

  /** An answer with no state leaves the move pending, as `updateState` is to bring one. */
  async function sendMove(move: Move, onReply?: ReplyHandler): Promise<void> {
    const mine = (pending = { move, turnKey: turnKeyFor(move) })
    function refuse(problem: Problem): void {
      stopWaiting()
      onReply?.({ type: 'refused', problem })
    }
    moveDeadline.start(REQUEST_TIMEOUT, () => refuse(NO_ANSWER))
    const outcome = await call('onMove', () =>
      server.onMove({ ...structuredClone(move), moveCount: game.current.moves.length }),
    )
    if (pending !== mine) return
    if ('problem' in outcome) refuse(outcome.problem)
    else if (outcome.hasState) settle()
  }

  async function sendLine(command: ChatCommand, onReply?: ReplyHandler): Promise<void> {
    const mine = opening
    const deadline = setTimeout(() => onReply?.(null), REQUEST_TIMEOUT)
    chatDeadlines.add(deadline)
    const outcome = await call('onChat', () => server.onChat(lineOf(command)))
    clearTimeout(deadline)
    chatDeadlines.delete(deadline)
    if (opening !== mine) return
    onReply?.('problem' in outcome ? { type: 'refused', ...outcome } : { type: 'accepted', to: command.type })
  }

  function setState(state: ConnectionState): void {
    status.setConnection(state)
    handlers.emit({ type: 'connection', state })
  }

  /** Calls that are under way are left to finish, as they may not use the connection that has gone. */
  function setConnectionState(state: ConnectionState): void {
    if (!opening || state === status.connection) return
    setState(state)
    status.setLost(state !== 'connected')
    if (state !== 'connected') return
    status.markSynced()
    handlers.onSynced()
  }

  return {
    ask(command, onReply) {
      if (command.type === 'score')
        onReply?.({
          type: 'accepted',
          to: 'score',
          score: scorePlacements(game.current.board, command.placements, game.current.rules),
        })
      else if (command.type === 'say' || command.type === 'define') void sendLine(command, onReply)
      else void sendMove(command, onReply)
    },
    open() {
      if (opening) return
      opening = {}
      setConnectionState('connected')
    },
    close() {
      if (!opening) return
      opening = undefined
      stopWaiting()
      chatDeadlines.forEach(clearTimeout)
      chatDeadlines.clear()
      status.setLost(false)
      setState('disconnected')
      handlers.onDrop()
    },
    setConnectionState,
    withoutStaleParts: createStateOrder(stores),
    onHostState() {
      statesShown++
      // A state that only brings chat or presence says nothing of the move, which must still not be sent twice.
      if (pending && pending.turnKey !== turnKeyFor(pending.move)) settle()
    },
  }
}
