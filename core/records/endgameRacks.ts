// Once the bag is empty nothing is drawn, so racks that were never seen can be worked out.
import type { GameSoFar } from '../game/game'
import { isChallengedOff } from '../game/history'
import { pointsOf } from '../game/scoring'
import { unassigned, withoutTiles } from '../game/tiles'
import { seatsInPlay } from '../game/turnOrder'
import type { Tile } from '../game/types'
import { unseenTiles } from '../game/unseen'
import type { KnownTiles } from '../languages/tileSets'
import type { RecordRack, RecordTurn } from './record'
import type { RecordPosition } from './recordPositions'
import { tilesCounted, tilesUsed } from './recordRacks'

/** What a finished game tells of a hidden rack. */
interface RackClue {
  size: number
  /** `null` where the rules took nothing for it. */
  points: number | null
}

/** The racks that fit a clue, one for each mix of values. `tiles` are in order of value. */
function* racksFitting(tiles: readonly Tile[], { size, points }: RackClue): Generator<Tile[]> {
  if (points === null) return yield tiles.slice(0, size)
  if (!size && !points) yield []
  if (!size) return
  for (const [index, tile] of tiles.entries()) {
    const value = pointsOf(tile)
    if (value > points || (index && value === pointsOf(tiles[index - 1]!))) continue
    const rests = racksFitting(tiles.slice(index + 1), { size: size - 1, points: points - value })
    for (const rest of rests) yield [tile, ...rest]
  }
}

function sharedOut(tiles: readonly Tile[], [clue, ...others]: readonly RackClue[]): Tile[][] | undefined {
  if (!clue) return []
  for (const rack of racksFitting(tiles, clue)) {
    const rest = sharedOut(withoutTiles(tiles, rack), others)
    if (rest) return [rack, ...rest]
  }
}

/** The tiles on the racks that are not among `seen`: none while the bag has tiles, or if the set is unknown. */
export function hiddenTiles(game: GameSoFar, tileSet: KnownTiles, seen: readonly Tile[]): Tile[] {
  const unseen = (!game.tilesRemaining && unseenTiles(game, tileSet)) || []
  const counts = Object.fromEntries(unseen.map(({ letter, count }) => [letter, count]))
  return withoutTiles([...tilesCounted(counts, tileSet), ...game.rack], seen)
}

/**
 * Each seat's rack now. One hidden rack has all the `hidden` tiles. Between several they are shared out as stand-ins,
 * so that each has its size and is worth what its player lost at the end.
 */
export function lastRacks(
  { players, moves, ended, rules }: GameSoFar,
  { rackSizes }: RecordPosition,
  seen: readonly (readonly Tile[] | undefined)[],
  hidden: readonly Tile[],
): RecordRack[] {
  const seats = players.flatMap((_, seat) => (seen[seat] || !rackSizes[seat] ? [] : seat))
  const isFree =
    seatsInPlay(moves, players.length).length === 1 ||
    (rules.goingOut === 'double' && players.every(({ endBonus }) => (endBonus ?? 0) >= 0))
  const clues = seats.map((seat) => ({
    size: rackSizes[seat]!,
    points: isFree ? null : -(players[seat]!.endBonus ?? 0),
  }))
  const byValue = [...hidden].sort((a, b) => pointsOf(a) - pointsOf(b))
  const shares = seats.length === 1 ? [hidden] : ended ? sharedOut(byValue, clues) : undefined
  return players.map((_, seat): RecordRack => {
    if (!seats.includes(seat)) return { tiles: seen[seat] ?? [], kind: 'whole' }
    const tiles = shares?.[seats.indexOf(seat)] ?? []
    return { tiles, kind: !tiles.length ? 'partial' : seats.length === 1 ? 'whole' : 'standIn' }
  })
}

/** A play that came off was made from the rack that its player held afterwards. A stand-in is changed to hold it. */
function rackWith(held: readonly Tile[], played: readonly Tile[]): Tile[] {
  return [...played, ...withoutTiles(held, played)].slice(0, Math.max(held.length, played.length))
}

/** Going back from the `last` racks, a player held what they held afterwards and what they played. */
export function withEndgameRacks(
  moves: readonly RecordTurn[],
  positions: readonly RecordPosition[],
  last: readonly RecordRack[],
): RecordTurn[] {
  const held = [...last]
  const turns = [...moves]
  const isBagEmpty = (index: number): boolean => positions[index]?.tilesRemaining === 0
  for (let index = turns.length - 1; isBagEmpty(index) && isBagEmpty(index + 1); index--) {
    const turn = turns[index]!
    const { tiles, kind } = held[turn.seat]!
    const used = tilesUsed(turn).map(unassigned)
    const cameBack = turn.type === 'challengedOff' || isChallengedOff(turns, index)
    const before = cameBack ? rackWith(tiles, used) : [...tiles, ...used]
    const rack = turn.rack.kind === 'whole' ? turn.rack : { tiles: before, kind }
    held[turn.seat] = rack
    turns[index] = { ...turn, rack }
  }
  return turns
}
