import { eventsBetween, type WordifyEvent } from '../core/events'
import {
  applyMove,
  applySnapshot,
  countOwnMoves,
  fitOf,
  seatOfMove,
  type Game,
  type MoveEvent,
  type PrivateRecord,
  type Snapshot,
} from '../core/game'
import { keyOf, withoutTiles } from '../core/tiles'
import type { Tile } from '../core/types'
import type { MoveCommand, Reply } from '../protocol/messages'
import type { Stores } from '../stores'
import { createTimer } from '../transport/timer'
import type { Connection } from './connection'
import { REQUEST_TIMEOUT } from './requests'

/** A move made from another tab brings this one no rack. It is fetched after this long. */
const OTHER_TAB_DELAY = 2000

/** The player's own move, which ends with both a reply and a broadcast, in either order. */
interface OwnMove {
  record: PrivateRecord
  command?: MoveCommand
  heard?: 'reply' | 'broadcast'
}

export interface GameSync {
  submit(command: MoveCommand): boolean
  onSnapshot(snapshot: Snapshot): void
  onMove(move: MoveEvent): void
  onStrayRack(rack: readonly Tile[]): void
  onUnreadableMove(): void
  onDrop(): void
  /** Puts the host's game in place of the current one. */
  replace(game: Game): void
  /** The next game to come is another one, whose past moves are not news. */
  forget(): void
}

function lettersOf(tiles: readonly Tile[]): string {
  return tiles.map(keyOf).sort().join()
}

/** Keeps the game store equal to the server's game, and the draft true to both. */
export function createGameSync(
  { game, draft, status }: Stores,
  connection: Pick<Connection, 'ask' | 'resync'>,
  emit: (event: WordifyEvent) => void,
): GameSync {
  let own: OwnMove | undefined
  let reported: Game | undefined
  const ownDeadline = createTimer()
  const unreadableDeadline = createTimer()

  function setOwn(next: OwnMove | undefined): void {
    own = next
    game.setMoving(!!next)
    if (next?.heard) ownDeadline.start(next.command ? REQUEST_TIMEOUT : OTHER_TAB_DELAY, connection.resync)
    else ownDeadline.stop()
  }

  function commit(next: Game): void {
    const afterOwnMove = countOwnMoves(next) > countOwnMoves({ ...game.current, mySeat: next.mySeat })
    if (next.moves.length !== game.current.moves.length) draft.setProblem(null)
    game.replace(next)
    draft.settle(afterOwnMove)
    const events = eventsBetween(reported, next)
    reported = next
    events.forEach(emit)
  }

  function onAccepted(rack: readonly Tile[] | undefined): void {
    const move = own ?? { record: { rack: game.current.rack } }
    const isWhole = move.heard === 'broadcast' || !game.isMyTurn
    setOwn(isWhole ? undefined : { ...move, heard: 'reply' })
    if (!isWhole && move.command?.type === 'boardMove') game.accept(move.command.placements)
    if (rack) game.setRack(rack)
    draft.settle(!isWhole)
  }

  function onReply(reply: Reply | null): void {
    if (reply?.type === 'accepted') return onAccepted(reply.rack)
    if (!reply) return connection.resync()
    draft.setProblem(reply.problem)
    // Beaten by a move from another tab: that move's rack is still to be fetched.
    setOwn(own?.heard ? { ...own, command: undefined } : undefined)
  }

  function applyOwnMove(event: MoveEvent): Game {
    const move = own ?? { record: { rack: game.current.rack } }
    // The move may be another tab's, which beat this one's.
    const exchanged = event.type === 'exchange' ? move.record.exchanged : undefined
    const next = applyMove(game.current, event, { ...move.record, exchanged })
    const isWhole = move.heard === 'reply' || (event.type === 'pass' && !move.command)
    setOwn(isWhole ? undefined : { ...move, heard: 'broadcast' })
    const played = isWhole ? [] : event.placements.map(({ tile }) => tile)
    return { ...next, rack: withoutTiles(next.rack, played) }
  }

  function onUnreadableMove(): void {
    unreadableDeadline.start(REQUEST_TIMEOUT, connection.resync)
  }

  function onDrop(): void {
    setOwn(undefined)
    unreadableDeadline.stop()
  }

  return {
    submit(command) {
      if (!status.isLive || own) return false
      draft.setProblem(null)
      const exchanged = command.type === 'exchange' ? command.tiles : undefined
      setOwn({ command, record: { rack: game.current.rack, exchanged } })
      connection.ask(command, onReply)
      return true
    },
    onSnapshot(snapshot) {
      unreadableDeadline.stop()
      // A snapshot repeated on one connection says nothing of a move that is still unanswered.
      if (own?.heard) setOwn(undefined)
      commit(applySnapshot(game.current, snapshot))
    },
    onMove(event) {
      const fit = fitOf(game.current, event)
      if (fit === 'gap') connection.resync()
      if (fit === 'impossible') {
        onUnreadableMove()
        emit({ type: 'badFrame', reason: `Wordify: move ${event.index + 1} does not fit this game` })
      }
      if (fit !== 'next') return
      unreadableDeadline.stop()
      const isOwn = seatOfMove(game.current, event.index) === game.current.mySeat
      commit(isOwn ? applyOwnMove(event) : applyMove(game.current, event))
    },
    onStrayRack(rack) {
      const isAwaited = own?.heard === 'broadcast'
      if (game.isSeated && (isAwaited || lettersOf(rack) !== lettersOf(game.current.rack))) onAccepted(rack)
    },
    onUnreadableMove,
    onDrop,
    replace(next) {
      reported ??= game.current
      commit(next)
    },
    forget() {
      reported = undefined
      game.replace({ ...game.current, moves: game.current.moves.map((move) => ({ ...move, own: undefined })) })
    },
  }
}
