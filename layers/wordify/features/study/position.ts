// A position on the study board, and the changes that can be made to it. None changes its argument.
import { EMPTY_BOARD, withPlacements, type Board } from '../../../../core/game/board'
import { countsTowardsEnd, endBonuses, turnsToEnd } from '../../../../core/game/ending'
import { playOf, type PastMove, type Seat } from '../../../../core/game/game'
import { findLayout } from '../../../../core/game/layout'
import type { TurnMove } from '../../../../core/game/move'
import type { Rules } from '../../../../core/game/rules'
import { scoreLayout } from '../../../../core/game/scoring'
import { BLANK_KEY, keyOf, RACK_SIZE, tileOfKey, withoutTiles } from '../../../../core/game/tiles'
import type { Tile } from '../../../../core/game/types'
import { countUnseen } from '../../../../core/game/unseen'
import type { KnownTiles } from '../../../../core/languages/tileSets'

export interface StudyPlayer {
  /** Empty for a player who is known only by their seat. */
  name: string
  score: number
  /** As much of it as is known. */
  rack: readonly Tile[]
}

export interface StudyPosition {
  tileSet: KnownTiles
  rules: Rules
  board: Board
  players: readonly StudyPlayer[]
  toMove: Seat
  /** How many turns in a row count towards each ending, so that the rules can be changed and changed back. */
  turnsTowards: Record<Rules['ending'], number>
  /** The moves tried since the position was opened or set up, each with its player's total. */
  moves: readonly (PastMove & { total: number })[]
  /** A rack of which the record gave only a part. Any change to the racks makes new ones, which are not this. */
  partialRack?: readonly Tile[]
  ended?: boolean
  lexicon?: string
}

/** How many of each letter are at hand in a set whose counts are not known. */
const UNCOUNTED = 15

export function byEnding(count: (ending: Rules['ending']) => number): StudyPosition['turnsTowards'] {
  return { passes: count('passes'), scoreless: count('scoreless') }
}

/** From the count for one ending alone. Every pass is scoreless, but a scoreless turn may have been no pass. */
export function turnsTowardsFrom(count: number, rules: Rules): StudyPosition['turnsTowards'] {
  return { passes: rules.ending === 'passes' ? count : 0, scoreless: count }
}

export const scorelessTurnsIn = ({ turnsTowards, rules }: StudyPosition): number => turnsTowards[rules.ending]

export function emptyPosition({ tileSet, rules }: Pick<StudyPosition, 'tileSet' | 'rules'>): StudyPosition {
  const player = { name: '', score: 0, rack: [] }
  return {
    tileSet,
    rules,
    board: EMPTY_BOARD,
    players: [player, player],
    toMove: 0,
    turnsTowards: byEnding(() => 0),
    moves: [],
  }
}

/** The tiles of the set that are not on the board. */
export function tilesOffBoard({ board, tileSet }: Pick<StudyPosition, 'board' | 'tileSet'>): Tile[] {
  const counts = tileSet.counts ?? Object.fromEntries([...tileSet.alphabet, BLANK_KEY].map((key) => [key, UNCOUNTED]))
  return countUnseen(board, [], counts).flatMap(({ letter, count }) =>
    Array.from({ length: count }, () => tileOfKey(letter, tileSet)),
  )
}

export const rackToMove = ({ players, toMove }: StudyPosition): readonly Tile[] => players[toMove]!.rack

/** Every rack is full until the bag runs out, whether or not its tiles are known. */
export function tilesInBag(position: StudyPosition): number {
  return Math.max(0, tilesOffBoard(position).length - RACK_SIZE * position.players.length)
}

/** Whether the player to move must hold more tiles than are known. */
export function isRackPartial(position: StudyPosition): boolean {
  const rack = rackToMove(position)
  const beyondOthers = tilesOffBoard(position).length - RACK_SIZE * (position.players.length - 1)
  return rack.length < RACK_SIZE && (rack === position.partialRack || rack.length < beyondOthers)
}

export function withPlayer(position: StudyPosition, seat: Seat, change: Partial<StudyPlayer>): StudyPosition {
  return { ...position, players: position.players.with(seat, { ...position.players[seat]!, ...change }) }
}

/** Takes from the racks what the set cannot supply. The player to move is served first. */
function withPossibleRacks(position: StudyPosition): StudyPosition {
  let left = tilesOffBoard(position)
  return position.players.reduce((served, _, turn) => {
    const seat = (position.toMove + turn) % position.players.length
    const wanted = position.players[seat]!.rack
    const rack = withoutTiles(wanted, withoutTiles(wanted, left))
    left = withoutTiles(left, rack)
    return withPlayer(served, seat, { rack })
  }, position)
}

/** The first tile of `rack` that the board leaves too few of, and how many it leaves. */
export function shortageIn(position: StudyPosition, rack: readonly Tile[]): { key: string; count: number } | undefined {
  const left = tilesOffBoard(position)
  const key = withoutTiles(rack, left).map(keyOf)[0]
  return key === undefined ? undefined : { key, count: left.filter((tile) => keyOf(tile) === key).length }
}

/** The mover cannot see the other racks, so their tiles may be taken too. */
export function withRack(position: StudyPosition, rack: readonly Tile[]): StudyPosition {
  return withPossibleRacks(withPlayer(position, position.toMove, { rack }))
}

export function withBoard(position: StudyPosition, board: Board): StudyPosition {
  return withPossibleRacks({ ...position, board, moves: [], ended: false })
}

function drawn(tiles: readonly Tile[], count: number): Tile[] {
  const bag = [...tiles]
  return Array.from({ length: Math.min(count, bag.length) }, () => {
    return bag.splice(Math.floor(Math.random() * bag.length), 1)[0]!
  })
}

/** With the bag empty, what the others are known to hold is theirs, and each of them has at least one tile. */
export function withRandomRack(position: StudyPosition): StudyPosition {
  const offBoard = tilesOffBoard(position)
  if (tilesInBag(position)) return withRack(position, drawn(offBoard, RACK_SIZE))
  const others = position.players.filter((_, seat) => seat !== position.toMove).map(({ rack }) => rack)
  const free = withoutTiles(offBoard, others.flat())
  const unknown = others.filter((rack) => !rack.length).length
  const wanted = (unknown && !isRackPartial(position) && rackToMove(position).length) || RACK_SIZE
  return withRack(position, drawn(free, Math.min(wanted, free.length - unknown)))
}

/** Fills the seat's rack with tiles that nobody holds. */
function refilled(position: StudyPosition, seat: Seat): StudyPosition {
  const held = position.players.flatMap(({ rack }) => rack)
  const { rack } = position.players[seat]!
  const fresh = drawn(withoutTiles(tilesOffBoard(position), held), RACK_SIZE - rack.length)
  return withPlayer(position, seat, { rack: [...rack, ...fresh] })
}

function withEnding(last: StudyPosition, wentOut: Seat | null): StudyPosition {
  const position = last.players.reduce((dealt, _, seat) => (seat === wentOut ? dealt : refilled(dealt, seat)), last)
  const racks = position.players.map(({ rack }) => rack)
  const bonuses = endBonuses(racks, wentOut, position.rules)
  const players = position.players.map((player, seat) => ({ ...player, score: player.score + bonuses[seat]! }))
  return { ...position, players, ended: true }
}

/** `move` is made whatever it spells. Then the mover draws, and the next player's unknown tiles are drawn too. */
export function afterMove(position: StudyPosition, move: TurnMove): StudyPosition {
  const { toMove: seat, players, rules } = position
  const placements = move.type === 'boardMove' ? move.placements : []
  const layout = findLayout(position.board, placements)
  const { words, total: score } = 'fault' in layout ? { words: [], total: 0 } : scoreLayout(layout, rules)
  const board = withPlacements(position.board, placements)
  const total = players[seat]!.score + score
  const made = { type: move.type, seat, score, total, words, play: playOf(board, { placements, words }) }

  const spent = move.type === 'exchange' ? move.exchanged : placements.map(({ tile }) => tile)
  const turnsTowards = byEnding((ending) =>
    countsTowardsEnd({ ending }, made) ? position.turnsTowards[ending] + 1 : 0,
  )
  const held = rackToMove(position)
  // The mover draws before exchanged tiles go back in the bag.
  const others = players.flatMap(({ rack }, at) => (at === seat ? [] : rack))
  const bag = withoutTiles(tilesOffBoard(position), [...others, ...(held.length ? held : spent)])
  const rack = [
    ...withoutTiles(held, spent),
    ...drawn(bag, Math.min(tilesInBag(position), held.length && spent.length)),
  ]

  const moved = withPlayer({ ...position, board, turnsTowards, moves: [...position.moves, made] }, seat, {
    score: total,
    rack,
  })
  const next = withPossibleRacks({ ...moved, toMove: (seat + 1) % players.length })
  // A player who gave no rack is laying any tiles, and so is the next.
  if (!held.length) return next
  if (!rack.length) return withEnding(next, seat)
  return scorelessTurnsIn(next) < turnsToEnd(rules, players.length)
    ? refilled(next, next.toMove)
    : withEnding(next, null)
}
