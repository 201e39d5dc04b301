import { blank } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'
import type { Move } from '../../core/game/move'
import type { Placement, Tile } from '../../core/game/types'
import { tileOf } from '../rules/bag'
import { startClock, stopClock } from '../rules/clock'
import { rulesSchema } from '../../core/game/rulesSchema'
import { checked } from '../../core/game/schema'
import { tileSetOfGame } from '../../core/languages/tileSetSchema'
import { deal, type Match } from '../rules/match'
import { ALREADY_JUDGED, loseOnTime, makeMove, type WordList } from '../rules/referee'
import type { EventOf, GameEvent, LaterEvent, LoggedMove, Occupant, SeatEvent } from './events'

/** The state of a game and its seats, as replaying its log gives it. */
export interface RoomState extends Pick<EventOf<'created'>, 'language' | 'offeredBy'> {
  tileSet: TileSet
  seats: readonly Occupant[]
  invitationHashes: readonly string[]
  /** How often a seat has been named or freed. */
  seatChanges: number
  timesFreed: number
  /** In a rematch, the seats whose players would not play it. */
  declinedBy: readonly number[]
  game: Match
  /** When each of the game's `turns` was made. */
  turnTimes: readonly number[]
  /** A line keeps its author's `name` once that player has lost the seat. */
  chat: readonly (EventOf<'said'> & { name?: string })[]
  definitions: readonly EventOf<'defined'>[]
  /** When each seat last did anything, or `null` if nobody has sat in it. A replay knows only of what was logged. */
  lastSeen: readonly (number | null)[]
}

export function replay([created, ...events]: readonly GameEvent[]): RoomState {
  if (created?.type !== 'created') throw new Error("The log does not begin with the game's creation")
  const { language, seats, invitationHash, offeredBy } = created
  const tileSet = tileSetOfGame(created)
  const bag = tilesOf(created.bag, tileSet)
  let state: RoomState = {
    language,
    tileSet,
    seats,
    invitationHashes: invitationHash ? [invitationHash] : [],
    seatChanges: 0,
    timesFreed: 0,
    declinedBy: [],
    offeredBy,
    game: deal(bag, seats.length, checked('rules', rulesSchema, created.rules), created.at),
    turnTimes: [],
    chat: [],
    definitions: [],
    lastSeen: seats.map(() => null),
  }
  for (const event of events) {
    if (event.type === 'created') throw new Error('The log creates its game twice')
    state = withEvent(state, event, ALREADY_JUDGED)
  }
  return state
}

/** The state after an event. Throws a `Refusal` if the event is an illegal move. */
export function withEvent(state: RoomState, event: LaterEvent, words: WordList): RoomState {
  const { game, tileSet } = state
  if (event.type === 'clockStopped') return { ...state, game: stopClock(game, event.at) }
  if (event.type === 'clockStarted') return { ...state, game: startClock(game, event.at) }
  if (event.type === 'timedOut')
    return withNewTurns(
      state,
      loseOnTime(game, () => tilesOf(event.bag, tileSet), event.at),
      event.at,
    )
  return withSeatEvent(state, event, words)
}

function withNewTurns(state: RoomState, game: Match, at: number): RoomState {
  return { ...state, game, turnTimes: game.turns.map((_, index) => state.turnTimes[index] ?? at) }
}

function withSeatEvent(before: RoomState, event: SeatEvent, words: WordList): RoomState {
  const state = { ...before, lastSeen: before.lastSeen.with(event.seat, event.at) }
  switch (event.type) {
    case 'said':
      return { ...state, chat: [...state.chat, event] }
    case 'defined':
      return { ...state, definitions: [...state.definitions, event] }
    case 'named':
      return withOccupant(withNewRack(state, event), event.seat, named(state.seats[event.seat]!, event))
    case 'freed':
      return withSeatFreed(state, event)
    case 'invited':
      return { ...state, invitationHashes: [...state.invitationHashes, event.invitationHash] }
    case 'left':
      return state
    default:
      return withNewTurns(withDeclining(state, event), withMove(state.game, event, state.tileSet, words), event.at)
  }
}

function withDeclining(state: RoomState, event: LoggedMove): RoomState {
  return isDeclining(event) ? { ...state, declinedBy: [...state.declinedBy, event.seat] } : state
}

export function isDeclining(event: GameEvent): boolean {
  return event.type === 'resigned' && event.declines === true
}

function withNewRack(state: RoomState, { seat, bag }: EventOf<'named'>): RoomState {
  if (!bag) return state
  const { game, tileSet } = state
  const tiles = tilesOf(bag, tileSet)
  const { length } = game.racks[seat]!
  return { ...state, game: { ...game, racks: game.racks.with(seat, tiles.slice(0, length)), bag: tiles.slice(length) } }
}

function withOccupant(state: RoomState, seat: number, occupant: Occupant): RoomState {
  return { ...state, seats: state.seats.with(seat, occupant), seatChanges: state.seatChanges + 1 }
}

function withSeatFreed(state: RoomState, { seat, name }: EventOf<'freed'>): RoomState {
  return {
    ...withOccupant(state, seat, { kind: 'human', name, tokenHash: '' }),
    chat: state.chat.map((said) => (said.seat === seat ? { name: state.seats[seat]!.name, ...said } : said)),
    lastSeen: state.lastSeen.with(seat, null),
    timesFreed: state.timesFreed + 1,
  }
}

export function authorNameOf({ seats }: RoomState, said: RoomState['chat'][number]): string {
  return said.name ?? seats[said.seat]!.name
}

/** Whether a seat's first move is still to come. Only then can it be freed, or decline a rematch. */
export function isYetToMove({ game }: RoomState, seat: number): boolean {
  return !game.endBonuses && !game.turns.some((turn) => turn.seat === seat)
}

function named(occupant: Occupant, { name, tokenHash }: EventOf<'named'>): Occupant {
  return occupant.kind === 'human' && tokenHash
    ? { ...occupant, name, guestTokenHash: tokenHash }
    : { ...occupant, name }
}

/** Values come from the tile set, never from the client. */
export function placementsOf(tiles: EventOf<'played'>['tiles'], tileSet: TileSet): Placement[] {
  return tiles.map(({ x, y, letter, blank: isBlank }) => {
    const tile = tileOf(tileSet, letter)
    return { pos: { x, y }, tile: isBlank && tile.type === 'letter' ? blank(letter) : tile }
  })
}

function tilesOf(keys: readonly string[], tileSet: TileSet): Tile[] {
  return keys.map((key) => tileOf(tileSet, key))
}

function moveOf(event: LoggedMove, tileSet: TileSet): Move {
  switch (event.type) {
    case 'played':
      return { type: 'boardMove', placements: placementsOf(event.tiles, tileSet) }
    case 'exchanged':
      return { type: 'exchange', exchanged: tilesOf(event.tiles, tileSet) }
    case 'passed':
      return { type: 'pass' }
    case 'resigned':
      return { type: 'resign' }
    case 'challenged':
      return { type: 'challenge' }
  }
}

function withMove(game: Match, event: LoggedMove, tileSet: TileSet, words: WordList): Match {
  const loggedBag = (): Tile[] => tilesOf('bag' in event ? event.bag : [], tileSet)
  const judge = event.type === 'challenged' ? { has: (word: string) => !event.unknownWords.includes(word) } : words
  return makeMove(game, event.seat, moveOf(event, tileSet), judge, loggedBag, event.at)
}
