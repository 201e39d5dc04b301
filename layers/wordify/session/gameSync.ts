import { EMPTY_BOARD } from '../../../core/game/board'
import type { DraftTile } from '../stores/draftTiles'
import { eventsBetween, type WordifyEvent } from '../../../core/game/events'
import {
  applyMove,
  applySnapshot,
  fitOf,
  isNextGame,
  type ClientGame,
  type MoveEvent,
  type Seat,
  type Snapshot,
} from '../../../core/game/game'
import { nextOwnMove } from '../stores/ownRacks'
import { keyOf, unassigned, withoutTiles } from '../../../core/game/tiles'
import { isResignation, seatToMoveAfter } from '../../../core/game/turnOrder'
import type { Placement, Tile } from '../../../core/game/types'
import type { Move } from '../../../core/game/move'
import type { Problem } from '../../../core/game/problems'
import type { Stores } from '../stores'
import { createTimer } from '../transport/timer'
import type { Backend } from './backend'
import { NO_ANSWER, REQUEST_TIMEOUT } from './requests'
import { countSpentDrafts } from './spentDrafts'

/**
 * The player's own move, which ends with both a reply and a broadcast, in either order.
 *
 *     none --submit--> sent --reply--> accepted --broadcast--> none
 *                      sent --broadcast--> shown --reply--> none
 *                      sent --refusal--> none
 *     none --broadcast--> madeElsewhere <--refusal-- shown
 *
 * A move made in another tab brings this one no rack. A drop ends any state, and a snapshot any but `sent`.
 * A server that answers with whole states settles the move in one step.
 */
type OwnMove = 'none' | 'sent' | 'accepted' | 'shown' | 'madeElsewhere'

/** How long a state may last before the game is fetched again. In `sent`, the request has its own deadline. */
const TIME_LIMITS: Partial<Record<OwnMove, number>> = {
  accepted: REQUEST_TIMEOUT,
  shown: REQUEST_TIMEOUT,
  madeElsewhere: 2000,
}

const NOBODY = { name: '', score: 0, endBonus: null, connected: false, lastSeen: null }
const NO_GAME = { mySeat: null, toMove: 0, moves: [], board: EMPTY_BOARD, rack: [], tilesRemaining: 0, ended: false }

export interface GameSync {
  submit(command: Move): boolean
  onSnapshot(snapshot: Snapshot): void
  onMove(move: MoveEvent): void
  onSynced(): void
  onMoveSettled(): void
  onStrayRack(rack: readonly Tile[]): void
  onUnreadableMove(): void
  onDrop(): void
  /** Puts the host's game in place of the current one. */
  replace(game: ClientGame): void
  /** Empties the stores for another game, whose past moves raise no events. */
  forget(): void
}

function lettersOf(tiles: readonly Tile[]): string {
  return tiles.map(keyOf).sort().join()
}

/** Keeps the game store equal to the server's game, and the draft true to both. */
export function createGameSync(
  { game, draft, chat, status }: Stores,
  backend: Required<Pick<Backend, 'ask' | 'resync'>>,
  emit: (event: WordifyEvent) => void,
  onRefused?: (problem: Problem) => void,
): GameSync {
  let own: OwnMove = 'none'
  /** How many moves the game had when a drop left the player's own unanswered. */
  let unansweredAt: number | undefined
  let reported: ClientGame | undefined
  /** Counts changes of seat or game, so that a late reply cannot bring the last one's rack. */
  let seatChanges = 0
  /** Each seat's tiles as its player left them, to hand the device over or by being logged out. */
  const tilesBySeat = new Map<Seat | null, { tiles: DraftTile[]; ownMoves: number }>()
  const ownDeadline = createTimer()
  const unreadableDeadline = createTimer()

  function setOwn(next: OwnMove): void {
    own = next
    game.setMoving(next !== 'none')
    const timeLimit = TIME_LIMITS[next]
    if (timeLimit) ownDeadline.start(timeLimit, backend.resync)
    else ownDeadline.stop()
  }

  function isRackAwaited(): boolean {
    return own === 'shown' || own === 'madeElsewhere'
  }

  function keepRack(index: number, rack: readonly Tile[], exchanged?: readonly Tile[]): void {
    game.setOwnRacks({ ...game.ownRacks, [index]: { rack, exchanged } })
  }

  /** The rack is noted as soon as it is known, as the move may be made in a drop or on another device. */
  function noteRack(): void {
    const { rack, ended } = game.current
    if (own !== 'none' || !status.isSynced || !game.isSeated || ended || !rack.length) return
    const index = nextOwnMove(game.current)
    if (lettersOf(game.ownRacks[index]?.rack ?? []) !== lettersOf(rack)) keepRack(index, rack)
  }

  function startAfresh(): void {
    reported = undefined
    tilesBySeat.clear()
    game.setOwnRacks({})
  }

  /** Another seat or another game: nothing of the last one's draft may show. */
  function changeSeat(next: ClientGame): void {
    seatChanges++
    unansweredAt = undefined
    setOwn('none')
    const left = tilesBySeat.get(next.mySeat)
    const isBackToSameTurn = !game.isSeated && left?.ownMoves === countSpentDrafts(next)
    game.replace(next)
    draft.restore(left?.tiles ?? [], !isBackToSameTurn)
    draft.setProblem(null)
  }

  function commit(next: ClientGame): void {
    const before = game.current
    const isHandOver = status.isSynced && !!reported
    // Until the server has spoken, the seat may only be a wrong guess, with the right rack.
    const isOtherSeat = next.mySeat !== before.mySeat && (isHandOver || lettersOf(next.rack) !== lettersOf(before.rack))
    const first = next.moves[before.moves.length]
    if (first && isResignation(first) && first.seat === before.mySeat && before.rack.length)
      keepRack(before.moves.length, before.rack)
    if (next.moves.length !== before.moves.length) {
      draft.setProblem(null)
      status.setProblem(null)
    }
    if (isNextGame(before, next)) {
      startAfresh()
      changeSeat(next)
    } else if (isOtherSeat) {
      tilesBySeat.set(before.mySeat, { tiles: [...draft.tiles.values()], ownMoves: countSpentDrafts(before) })
      // Whoever logs out or in is still the one who was typing.
      if (isHandOver && before.mySeat !== null && next.mySeat !== null) chat.setTyped('')
      changeSeat(next)
    } else {
      game.replace(next)
      draft.settle(countSpentDrafts(next) > countSpentDrafts({ ...before, mySeat: next.mySeat }))
    }
    noteRack()
    const events = eventsBetween(reported, next)
    reported = next
    events.forEach(emit)
  }

  function onAccepted(rack: readonly Tile[] | undefined, placements?: readonly Placement[]): void {
    const isWhole = isRackAwaited() || !game.isMyTurn
    setOwn(isWhole ? 'none' : 'accepted')
    if (!isWhole && placements) game.accept(placements)
    if (rack) game.setRack(rack)
    draft.settle(!isWhole)
    noteRack()
  }

  function submit(command: Move): boolean {
    if (!status.isLive || own !== 'none') return false
    const moveCount = game.current.moves.length
    // In the player's own order, where a play may be challenged off.
    const rack = game.hidesVerdicts ? [...draft.tiles.values()].map(({ tile }) => unassigned(tile)) : game.current.rack
    const [seatChangesAtSubmit, index] = [seatChanges, nextOwnMove(game.current)]
    const offers = command.type === 'exchange' && game.isSeated
    if (offers) keepRack(index, rack, command.exchanged)
    if (command.type === 'boardMove' && game.hidesVerdicts && game.isMyTurn) keepRack(index, rack)
    draft.setProblem(null)
    setOwn('sent')
    backend.ask(command.type === 'challenge' ? { ...command, moveCount } : command, (reply) => {
      if (seatChangesAtSubmit !== seatChanges) return
      if (!reply) return backend.resync()
      if (reply.type === 'accepted') {
        // The tiles stay as they are, and the snapshot that follows has the outcome.
        if (command.type === 'challenge') return setOwn(game.current.moves.length === moveCount ? 'accepted' : 'none')
        return onAccepted(reply.rack, command.type === 'boardMove' ? command.placements : undefined)
      }
      if (offers) keepRack(index, rack)
      draft.setProblem(reply.problem)
      if (reply.problem !== NO_ANSWER) onRefused?.(reply.problem)
      setOwn(isRackAwaited() ? 'madeElsewhere' : 'none')
    })
    return true
  }

  function applyOwnMove(event: MoveEvent): ClientGame {
    const next = applyMove(game.current, event)
    if (own === 'accepted' || (own === 'none' && (event.type === 'pass' || event.type === 'resign'))) {
      setOwn('none')
      return next
    }
    setOwn(own === 'sent' || own === 'shown' ? 'shown' : 'madeElsewhere')
    const played = event.placements.map(({ tile }) => tile)
    return { ...next, rack: withoutTiles(next.rack, played) }
  }

  function onUnreadableMove(): void {
    unreadableDeadline.start(REQUEST_TIMEOUT, backend.resync)
  }

  function onDrop(): void {
    if (own === 'sent') unansweredAt = game.current.moves.length
    setOwn('none')
    unreadableDeadline.stop()
  }

  return {
    submit,
    onSnapshot(snapshot) {
      unreadableDeadline.stop()
      // A snapshot repeated on one connection says nothing of a move that is still unanswered.
      if (own !== 'sent') setOwn('none')
      commit(applySnapshot(game.current, snapshot))
      if (game.isMyTurn && game.current.moves.length === unansweredAt) draft.setProblem({ reason: 'moveNotSent' })
      unansweredAt = undefined
    },
    onMove(event) {
      const fit = fitOf(game.current, event)
      if (fit === 'gap') backend.resync()
      if (fit === 'impossible') {
        onUnreadableMove()
        emit({ type: 'badFrame', reason: `Wordify: move ${event.index + 1} does not fit this game` })
      }
      if (fit !== 'next') return
      unreadableDeadline.stop()
      const { moves, players, mySeat } = game.current
      const isOwn = (event.seat ?? seatToMoveAfter(moves, players.length)) === mySeat
      commit(isOwn ? applyOwnMove(event) : applyMove(game.current, event))
    },
    onSynced() {
      unansweredAt = undefined
      if (game.current.players.length) commit(game.current)
    },
    onMoveSettled() {
      setOwn('none')
      noteRack()
    },
    onStrayRack(rack) {
      if (game.isSeated && (isRackAwaited() || lettersOf(rack) !== lettersOf(game.current.rack))) onAccepted(rack)
    },
    onUnreadableMove,
    onDrop,
    replace(next) {
      // The moves that a game first arrives with raise no events.
      if (game.current.players.length) reported ??= game.current
      commit(next)
    },
    forget() {
      const players = game.current.players.map(() => NOBODY)
      startAfresh()
      changeSeat({ ...game.current, ...NO_GAME, players })
    },
  }
}
