// The racks at the end of a game, as far as a sheet tells them, and the rows that they make.
import { endBonuses, turnsLeft } from '../../../../../core/game/ending'
import type { Seat } from '../../../../../core/game/game'
import type { Rules } from '../../../../../core/game/rules'
import { withoutTiles } from '../../../../../core/game/tiles'
import type { Tile } from '../../../../../core/game/types'
import type { RecordTurn } from '../../../../../core/records/record'
import { isMove } from '../../../../../core/records/recordGame'
import type { RecordPosition } from '../../../../../core/records/recordPositions'
import { tilesCounted, tilesUsed } from '../../../../../core/records/recordRacks'
import { isFault, orFault, SheetError, type Fault } from './faults'
import { readTiles } from './notation'
import type { SheetGame } from './sheet'
import { checkSupply } from './turns'

export interface Ending {
  /** The points for the tiles left. There are none until every rack is known. */
  turns: RecordTurn[]
  /** The racks that have to be typed, and what is wrong with each. */
  asked: { seat: Seat; fault?: Fault }[]
}

export function isOver(turns: readonly RecordTurn[], { rackSizes }: RecordPosition, rules: Rules): boolean {
  return rackSizes.includes(0) || turnsLeft(turns, rackSizes.length, rules) <= 0
}

/** The seat's rack now, if a move since it last drew shows all `size` tiles of it. */
function rackKept(turns: readonly RecordTurn[], seat: Seat, size: number): readonly Tile[] | undefined {
  const last = turns.findLast(
    (turn) => turn.seat === seat && isMove(turn) && (turn.type !== 'pass' || turn.rack.kind === 'whole'),
  )
  const kept = last && last.type !== 'exchange' ? withoutTiles(last.rack.tiles, tilesUsed(last)) : []
  return kept.length === size ? kept : undefined
}

function endTurns(racks: readonly (readonly Tile[])[], scores: readonly number[], rules: Rules): RecordTurn[] {
  const wentOut = racks.findIndex((rack) => !rack.length)
  return endBonuses(racks, wentOut < 0 ? null : wentOut, rules).flatMap((score, seat): RecordTurn | [] => {
    const tiles = racks[seat]!
    // Where going out counts double, the others lose nothing, and a record has no row for them.
    if (wentOut >= 0 && seat !== wentOut && rules.goingOut === 'double') return []
    const line = { seat, rack: { tiles, kind: 'whole' as const }, score, total: scores[seat]! + score }
    return tiles.length ? { ...line, type: 'endPenalty' } : { ...line, type: 'endBonus', tiles: racks.flat() }
  })
}

export function endingOf(
  turns: readonly RecordTurn[],
  position: RecordPosition,
  typedRacks: readonly string[],
  { tileSet, rules }: SheetGame,
): Ending {
  const { board, scores, rackSizes, tilesRemaining } = position
  const racks: (readonly Tile[] | undefined)[] = rackSizes.map(() => undefined)
  const held = (): Tile[] => racks.flatMap((rack) => rack ?? [])
  const checked = (seat: Seat, tiles: readonly Tile[]): readonly Tile[] => {
    if (tiles.length !== rackSizes[seat]) throw new SheetError('wrongRackSize', { count: rackSizes[seat]! })
    checkSupply(board, [...held(), ...tiles], tileSet)
    return tiles
  }

  rackSizes.forEach((size, seat) => {
    const kept = rackKept(turns, seat, size)
    // A rack that was written down wrongly may hold tiles that were played later.
    if (kept && !isFault(orFault(() => checked(seat, kept)))) racks[seat] = kept
  })
  const unknown = racks.flatMap((rack, seat) => (rack ? [] : seat))
  // With the bag empty, the last rack is whatever is nowhere else.
  const lastSeat = tilesRemaining ? undefined : unknown.pop()
  const asked = unknown.map((seat) => {
    if (!typedRacks[seat]?.trim()) return { seat }
    const rack = orFault(() => checked(seat, readTiles(typedRacks[seat]!, tileSet)))
    if (isFault(rack)) return { seat, fault: rack }
    racks[seat] = rack
    return { seat }
  })
  if (unknown.some((seat) => !racks[seat])) return { turns: [], asked }

  const seen = [...board.flatMap((tile) => tile ?? []), ...held()]
  if (lastSeat !== undefined) racks[lastSeat] = withoutTiles(tilesCounted(tileSet.counts, tileSet), seen)
  return {
    turns: endTurns(
      racks.map((rack) => rack!),
      scores,
      rules,
    ),
    asked,
  }
}
