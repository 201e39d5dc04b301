import { computed, shallowRef, watch, type Ref } from 'vue'
import { CENTRE, squareName, type Square } from '../core/board'
import { assignBlank, candidateAt, recall, shuffle, type DropTarget, type TileId } from '../core/draft'
import { countOwnMoves } from '../core/game'
import { isUnassignedBlank } from '../core/tiles'
import { cycleCursor, type Cursor } from '../core/typing'
import { squareOf } from './dropZones'
import type { TableBase } from './table'

/** What a player can do with their tiles. Dragging, tapping and keys all end here. */
export interface Hand {
  canPlace: Readonly<Ref<boolean>>
  /** The rack tile that the next tap on a square will lay. */
  selected: Readonly<Ref<TileId | null>>
  cursor: Ref<Cursor | null>
  /** The board's one tab stop. */
  activeSquare: Ref<Square>
  focusSquare(square?: Square): void
  /** Moves the focus, and the arrow with it. */
  stepTo(square: Square): void
  /** Where a typed letter goes: the arrow, or across from a square that the keys have led to. */
  typingStart(): Cursor | null
  drop(id: TileId, target: DropTarget): void
  tapRackTile(id: TileId): void
  /** A finger has no keys to go with an arrow, so `withArrow` is false for it. */
  tapSquare(square: Square, withArrow?: boolean): void
  assign(id: TileId, letter: string): void
  recall(): void
  shuffle(): void
}

export function useHand({ root, game, draft, status, overlays, replay }: TableBase): Hand {
  const picked = shallowRef<TileId | null>(null)
  const cursor = shallowRef<Cursor | null>(null)
  const activeSquare = shallowRef(CENTRE)
  let steppedTo: Square | undefined = CENTRE
  const canPlace = computed(() => draft.canPlace && !replay.isOn.value)
  const selected = computed(() => (canPlace.value && draft.rack.find(({ id }) => id === picked.value)?.id) || null)

  watch(
    () => countOwnMoves(game.current),
    () => (cursor.value = picked.value = null),
  )

  function focusSquare(square = activeSquare.value): void {
    activeSquare.value = square
    root.value?.querySelector<HTMLElement>(`[data-square=${squareName(square)}]`)?.focus({ preventScroll: true })
  }

  function askForLetter(tileId: TileId): void {
    overlays.dialog.value = { name: 'blank', tileId }
  }

  function drop(id: TileId, target: DropTarget): void {
    if (replay.isOn.value && target && 'square' in target) return
    const before = draft.tiles.get(id)?.square
    draft.dropTile(id, target)
    picked.value = null
    const entry = draft.tiles.get(id)
    if (!entry || entry.square === before) return
    status.problem = cursor.value = null
    if (entry.square === null) return
    focusSquare(entry.square)
    if (isUnassignedBlank(entry.tile)) askForLetter(id)
  }

  function tapRackTile(id: TileId): void {
    const isBlank = draft.tiles.get(id)?.tile.type === 'blank'
    picked.value = canPlace.value && (isBlank || selected.value !== id) ? id : null
    if (isBlank) askForLetter(id)
  }

  function tapSquare(square: Square, withArrow = true): void {
    focusSquare(square)
    steppedTo = withArrow ? undefined : square
    if (!canPlace.value || game.board[square]) return
    const candidate = candidateAt(draft.tiles, square)
    if (selected.value) drop(selected.value, { square })
    else if (candidate?.tile.type === 'blank') askForLetter(candidate.id)
    else if (candidate) drop(candidate.id, null)
    else cursor.value = withArrow ? cycleCursor(cursor.value, square) : null
  }

  return {
    canPlace,
    selected,
    cursor,
    activeSquare,
    focusSquare,
    stepTo(square) {
      focusSquare((steppedTo = square))
      cursor.value &&= { square, direction: cursor.value.direction }
    },
    typingStart() {
      const square = activeSquare.value
      const isThere = steppedTo === square && squareOf(document.activeElement) === square
      return cursor.value ?? (isThere ? { square, direction: 'across' } : null)
    },
    drop,
    tapRackTile,
    tapSquare,
    assign(id, letter) {
      if (!game.isMoving) draft.tiles = assignBlank(draft.tiles, id, letter)
    },
    recall() {
      if (game.isMoving || replay.isOn.value) return
      draft.tiles = recall(draft.tiles)
      status.problem = cursor.value = picked.value = null
    },
    shuffle: () => void (draft.tiles = shuffle(draft.tiles, Math.random)),
  }
}
