import { blank, type TileSet } from '../../layers/wordify/core/tiles'
import type { Placement } from '../../layers/wordify/core/types'
import type { Language } from '../../shared/games'
import { tileOf } from '../game/bag'
import { TILE_SETS } from '../game/languages'
import { deal, makeMove, type Game, type Move, type WordList } from '../game/referee'
import type { EventOf, GameEvent, MoveEvent, Seat, SeatEvent } from './events'

/** All that a game's log amounts to. */
export interface Table {
  language: Language
  seats: readonly Seat[]
  game: Game
  chat: readonly EventOf<'said'>[]
  definitions: readonly EventOf<'defined'>[]
  /** When each seat last did anything. */
  lastSeen: readonly (number | null)[]
}

/** Stored moves were judged when they were made, and stay legal if the word list changes. */
const ANY_WORD: WordList = { has: () => true }

export function replay([created, ...events]: readonly GameEvent[]): Table {
  if (created?.type !== 'created') throw new Error("The log does not begin with the game's creation")
  const { language, seats } = created
  const bag = created.bag.map((key) => tileOf(TILE_SETS[language], key))
  let table: Table = {
    language,
    seats,
    game: deal(bag, seats.length),
    chat: [],
    definitions: [],
    lastSeen: seats.map(() => null),
  }
  for (const event of events) {
    if (event.type === 'created') throw new Error('The log creates its game twice')
    table = withEvent(table, event, ANY_WORD)
  }
  return table
}

/** The table after an event. Throws a `Refusal` if the event is an illegal move. */
export function withEvent(before: Table, event: SeatEvent, words: WordList): Table {
  const table = { ...before, lastSeen: before.lastSeen.with(event.seat, event.at) }
  switch (event.type) {
    case 'said':
      return { ...table, chat: [...table.chat, event] }
    case 'defined':
      return { ...table, definitions: [...table.definitions, event] }
    case 'left':
      return table
    default:
      return { ...table, game: makeMove(table.game, event.seat, moveOf(event, TILE_SETS[table.language]), words) }
  }
}

/** Values come from the tile set, never from the client. */
export function placementsOf(tiles: EventOf<'played'>['tiles'], tileSet: TileSet): Placement[] {
  return tiles.map(({ x, y, letter, blank: isBlank }) => {
    const tile = tileOf(tileSet, letter)
    return { pos: { x, y }, tile: isBlank && tile.type === 'letter' ? blank(letter) : tile }
  })
}

function moveOf(event: MoveEvent, tileSet: TileSet): Move {
  switch (event.type) {
    case 'played':
      return { type: 'play', placements: placementsOf(event.tiles, tileSet) }
    case 'exchanged':
      return {
        type: 'exchange',
        tiles: event.tiles.map((key) => tileOf(tileSet, key)),
        bag: event.bag.map((key) => tileOf(tileSet, key)),
      }
    case 'passed':
      return { type: 'pass' }
  }
}
