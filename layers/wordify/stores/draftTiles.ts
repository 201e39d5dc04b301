import { positionOf, type Board, type Square } from '../../../core/game/board'
import { blank, keyOf, placeInAlphabet, unassigned } from '../../../core/game/tiles'
import type { Placement, Tile } from '../../../core/game/types'

export type TileId = number

/** One of the player's tiles. On the board it keeps its `slot`, so that it has a place to go back to. */
export interface DraftTile {
  id: TileId
  tile: Tile
  slot: number
  square: Square | null
}

export type Candidate = DraftTile & { square: Square }

/** Each of the player's tiles and its place, in slot order. The rack and the candidates are both read from it. */
export type Draft = ReadonlyMap<TileId, DraftTile>

/** Where a tile is let go. `null` is anywhere off the board and the rack. */
export type DropTarget = { square: Square } | { slot: number } | null

export function draftOf(ordered: readonly Omit<DraftTile, 'slot'>[]): Draft {
  return new Map(ordered.map((entry, slot) => [entry.id, { ...entry, slot }]))
}

export function rackOf(draft: Draft): DraftTile[] {
  return [...draft.values()].filter((entry) => entry.square === null)
}

/** The tiles on the board, in reading order. */
export function candidatesOf(draft: Draft): Candidate[] {
  return [...draft.values()]
    .filter((entry): entry is Candidate => entry.square !== null)
    .sort((a, b) => a.square - b.square)
}

export function candidateAt(draft: Draft, square: Square): DraftTile | undefined {
  return [...draft.values()].find((entry) => entry.square === square)
}

export function placementsOf(draft: Draft): Placement[] {
  return candidatesOf(draft).map(({ square, tile }) => ({ pos: positionOf(square), tile }))
}

function changed(draft: Draft, id: TileId, change: Partial<DraftTile>): Draft {
  const entry = draft.get(id)
  return entry ? new Map(draft).set(id, { ...entry, ...change }) : draft
}

function toRack(draft: Draft, id: TileId): Draft {
  return changed(draft, id, { square: null })
}

/** Back to the rack as it was drawn: a blank forgets its letter. */
export function recall(draft: Draft, isRecalled: (entry: DraftTile) => boolean = () => true): Draft {
  return draftOf(
    [...draft.values()].map((entry) =>
      isRecalled(entry) ? { ...entry, square: null, tile: unassigned(entry.tile) } : entry,
    ),
  )
}

export function assignBlank(draft: Draft, id: TileId, letter: string): Draft {
  return draft.get(id)?.tile.type === 'blank' ? changed(draft, id, { tile: blank(letter) }) : draft
}

/** Puts a tile in a rack slot. The tiles in between shift along to make room. */
export function toSlot(draft: Draft, id: TileId, slot: number): Draft {
  const entry = draft.get(id)
  if (!entry) return draft
  const ordered = [...draft.values()].filter((other) => other !== entry)
  ordered.splice(Math.max(slot, 0), 0, { ...entry, square: null })
  return draftOf(ordered)
}

/** A candidate already on the square takes the place that this tile left. A played tile refuses it. */
export function toSquare(draft: Draft, board: Board, id: TileId, square: Square): Draft {
  const entry = draft.get(id)
  if (!entry || board[square]) return toRack(draft, id)
  const occupant = candidateAt(draft, square)
  return changed(occupant ? changed(draft, occupant.id, { square: entry.square }) : draft, id, { square })
}

/** Puts the tiles back on the squares that they had in `earlier`, blanks with their letters. */
export function layAgain(draft: Draft, board: Board, earlier: Draft): Draft {
  return candidatesOf(earlier).reduce(
    (laid, { id, tile, square }) => toSquare(changed(laid, id, { tile }), board, id, square),
    draft,
  )
}

export function drop(draft: Draft, board: Board, id: TileId, target: DropTarget): Draft {
  if (!target) return toRack(draft, id)
  return 'slot' in target ? toSlot(draft, id, target.slot) : toSquare(draft, board, id, target.square)
}

/** The tiles on the board keep their slots. */
function withRackOrder(draft: Draft, [...racked]: readonly DraftTile[]): Draft {
  return draftOf([...draft.values()].map((entry) => (entry.square === null ? racked.shift()! : entry)))
}

/** Deals the racked tiles among their slots again. They never come out looking the same, if they can differ. */
export function shuffle(draft: Draft, random: () => number): Draft {
  const racked = rackOf(draft)
  const dealt = racked
    .map((entry) => ({ entry, order: random() }))
    .sort((a, b) => a.order - b.order)
    .map(({ entry }) => entry)
  if (dealt.every((entry, at) => keyOf(entry.tile) === keyOf(racked[at]!.tile))) dealt.push(...dealt.splice(0, 1))
  return withRackOrder(draft, dealt)
}

/** The racked tiles in the alphabet's order, blanks last. */
export function sortRack(draft: Draft, alphabet: readonly string[]): Draft {
  const placeOf = ({ tile }: DraftTile): number => placeInAlphabet(keyOf(tile), alphabet)
  return withRackOrder(
    draft,
    rackOf(draft).sort((a, b) => placeOf(a) - placeOf(b)),
  )
}

export function inOrderOf(draft: Draft, order: readonly Tile[]): Draft {
  const left = [...draft.values()]
  const ordered = order.flatMap((tile) => {
    const at = left.findIndex((entry) => keyOf(entry.tile) === keyOf(tile))
    return at < 0 ? [] : left.splice(at, 1)
  })
  return draftOf([...ordered, ...left])
}

/**
 * Makes the draft hold exactly the server's `rack`. Tiles that stay keep their order and squares, and new ones join
 * at the end. Of two equal tiles, the one in `leaving` is given up first.
 */
export function matchRack(
  draft: Draft,
  rack: readonly Tile[],
  newId: () => TileId,
  leaving: readonly TileId[] = [],
): Draft {
  const drawn = [...rack]
  const kept = new Map<TileId, Tile>()
  const isLeaving = (entry: DraftTile): number => Number(leaving.includes(entry.id))
  for (const { id, tile } of [...draft.values()].sort((a, b) => isLeaving(a) - isLeaving(b))) {
    const index = drawn.findIndex((held) => keyOf(held) === keyOf(tile))
    if (index < 0) continue
    const held = drawn.splice(index, 1)[0]!
    kept.set(id, tile.type === 'blank' ? tile : held)
  }
  return draftOf([
    ...[...draft.values()].flatMap((entry) => (kept.has(entry.id) ? { ...entry, tile: kept.get(entry.id)! } : [])),
    ...drawn.map((tile) => ({ id: newId(), tile, square: null })),
  ])
}
