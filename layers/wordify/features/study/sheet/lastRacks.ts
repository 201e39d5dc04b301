// The racks at the end of a game, as far as a sheet tells them, and the rows that they make.
import { endBonuses } from '../../../../../core/game/ending'
import type { Seat } from '../../../../../core/game/game'
import type { Rules } from '../../../../../core/game/rules'
import { seatsInPlay } from '../../../../../core/game/turnOrder'
import type { Tile } from '../../../../../core/game/types'
import type { RecordTurn } from '../../../../../core/records/record'
import type { RecordPosition } from '../../../../../core/records/recordPositions'
import { isFault, orFault, SheetError, type Fault } from './faults'
import { racksKept, tilesHeld, withLastRack, type Racks } from './knownRacks'
import { readTiles } from './notation'
import type { SheetGame } from './sheet'
import { checkSupply } from './turns'

export interface Ending {
  /** The points for the tiles left. There are none until every rack is known. */
  turns: RecordTurn[]
  /** The racks that have to be typed, and what is wrong with each. */
  asked: { seat: Seat; fault?: Fault }[]
  /** By seat, the tiles left, once all are known. */
  racks?: (readonly Tile[])[]
}

function endTurns(
  racks: readonly (readonly Tile[])[],
  inPlay: readonly Seat[],
  scores: readonly number[],
  rules: Rules,
): RecordTurn[] {
  const wentOut = inPlay.find((seat) => !racks[seat]!.length) ?? null
  const bonuses = endBonuses(racks, wentOut, rules)
  // Where going out counts double, the others lose nothing, and a record has no row for them.
  return (wentOut !== null && rules.goingOut === 'double' ? [wentOut] : inPlay).map((seat) => {
    const [tiles, score] = [racks[seat]!, bonuses[seat]!]
    const line = { seat, rack: { tiles, kind: 'whole' as const }, score, total: scores[seat]! + score }
    return tiles.length ? { ...line, type: 'endPenalty' } : { ...line, type: 'endBonus', tiles: racks.flat() }
  })
}

/** In a game that `isStopped`, the tiles left count only if they are typed. */
export function endingOf(
  turns: readonly RecordTurn[],
  position: RecordPosition,
  typedRacks: readonly string[],
  { tileSet, rules }: SheetGame,
  isStopped: boolean,
): Ending {
  const { board, scores, rackSizes, tilesRemaining } = position
  const inPlay = seatsInPlay(turns, rackSizes.length)
  if (inPlay.length === 1) return { turns: [], asked: [] }

  const known: Racks = isStopped
    ? rackSizes.map((size) => (size ? undefined : []))
    : racksKept(turns, position, tileSet)
  const readRack = (seat: Seat): Tile[] => {
    const tiles = readTiles(typedRacks[seat]!, tileSet)
    if (tiles.length !== rackSizes[seat]) throw new SheetError('wrongRackSize', { count: rackSizes[seat]! })
    checkSupply(board, [...tilesHeld(known), ...tiles], tileSet)
    return tiles
  }
  const unknown = inPlay.filter((seat) => !known[seat])
  const asked = (tilesRemaining ? unknown : unknown.slice(0, -1)).map((seat) => {
    if (!typedRacks[seat]?.trim()) return { seat }
    const rack = orFault(() => readRack(seat))
    if (isFault(rack)) return { seat, fault: rack }
    known[seat] = rack
    return { seat }
  })

  const racks = withLastRack(known, position, tileSet)
  if (!racks.every((rack) => !!rack)) return { turns: [], asked }
  return { turns: endTurns(racks, inPlay, scores, rules), asked, racks }
}
