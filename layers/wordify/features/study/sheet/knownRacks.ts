// The racks that follow from the turns so far, without being typed.
import type { Seat } from '../../../../../core/game/game'
import { isChallengedOff } from '../../../../../core/game/history'
import { withoutTiles } from '../../../../../core/game/tiles'
import type { Tile } from '../../../../../core/game/types'
import type { TileSet } from '../../../../../core/languages/tileSets'
import type { RecordTurn } from '../../../../../core/records/record'
import { isMove } from '../../../../../core/records/recordGame'
import type { RecordPosition } from '../../../../../core/records/recordPositions'
import { tilesCounted, tilesUsed } from '../../../../../core/records/recordRacks'
import { isFault, orFault } from './faults'
import { checkSupply } from './turns'

/** By seat, and `undefined` for one that is not known. */
export type Racks = (readonly Tile[] | undefined)[]

/** The seat's rack now, if a move since it last drew shows all `size` tiles of it. */
function rackKept(turns: readonly RecordTurn[], seat: Seat, size: number): readonly Tile[] | undefined {
  if (!size) return []
  const at = turns.findLastIndex(
    (turn) => turn.seat === seat && isMove(turn) && (turn.type !== 'pass' || turn.rack.kind === 'whole'),
  )
  const last = turns[at]
  if (!last || last.type === 'exchange') return undefined
  const kept = withoutTiles(last.rack.tiles, isChallengedOff(turns, at) ? [] : tilesUsed(last))
  return kept.length === size ? kept : undefined
}

export function tilesHeld(racks: Racks): Tile[] {
  return racks.flatMap((rack) => rack ?? [])
}

export function racksKept(turns: readonly RecordTurn[], { board, rackSizes }: RecordPosition, tileSet: TileSet): Racks {
  const racks: Racks = []
  rackSizes.forEach((size, seat) => {
    const kept = rackKept(turns, seat, size)
    // A rack that was written down wrongly may hold tiles that were played later.
    const fits = kept && !isFault(orFault(() => checkSupply(board, [...tilesHeld(racks), ...kept], tileSet)))
    racks.push(fits ? kept : undefined)
  })
  return racks
}

/** With the bag empty, the only rack that is not known is whatever is nowhere else. */
export function withLastRack(racks: Racks, { board, tilesRemaining }: RecordPosition, tileSet: TileSet): Racks {
  if (tilesRemaining || racks.filter((rack) => !rack).length !== 1) return racks
  const seen = [...board.flatMap((tile) => tile ?? []), ...tilesHeld(racks)]
  return racks.map((rack) => rack ?? withoutTiles(tilesCounted(tileSet.counts, tileSet), seen))
}
