import { computed, shallowRef, watch, type Ref } from 'vue'
import { CENTRE, squareName, type Square } from '../../../core/game/board'
import { candidateAt, type DropTarget, type TileId } from '../stores/draftTiles'
import { countOwnMoves } from '../../../core/game/game'
import { laidLine } from './laidWord'
import { isUnassignedBlank } from '../../../core/game/tiles'
import { cycleCursor, type Cursor } from '../stores/typing'
import type { DraftStore } from '../stores/draft'
import type { GameStore } from '../stores/game'
import { focusIn } from '../ui/focus'
import { squareOf } from './pointer/dropZones'

export interface TileActionParts {
  /** The element that holds the board and the rack. */
  root: Readonly<Ref<HTMLElement | null>>
  game: GameStore
  draft: DraftStore
  /** The board shows something other than the game being played, such as a replay. */
  isPaused: Readonly<Ref<boolean>>
  askForLetter(id: TileId): void
  /** A tile that is already in the game was pressed. */
  onPlayedTile?(square: Square): void
}

/** What a player can do with their tiles. Dragging, tapping and keys all end here. */
export interface TileActions {
  draft: DraftStore
  canPlace: Readonly<Ref<boolean>>
  /** The rack tile that the next tap on a square will lay. */
  selected: Readonly<Ref<TileId | null>>
  cursor: Readonly<Ref<Cursor | null>>
  /** The board's one tab stop. */
  activeSquare: Readonly<Ref<Square>>
  focusSquare(square?: Square): void
  /** For `mousedown` on a button that only arranges tiles: Enter should still submit, not press it again. */
  keepFocusOnBoard(): void
  /** Moves the focus, and the arrow with it. */
  stepTo(square: Square): void
  pointAt(cursor: Cursor): void
  /** Where a typed letter goes: the arrow, a square that the keys have led to, the word begun, or the star. */
  typingStart(): Cursor | null
  drop(id: TileId, target: DropTarget): void
  select(id: TileId): void
  tapRackTile(id: TileId): void
  /** A finger has no keys to go with an arrow, so `withArrow` is false for it. */
  tapSquare(square: Square, withArrow?: boolean): void
  /** False if there was nothing to take back or to put down. */
  recall(): boolean
  canUndoRecall: Readonly<Ref<boolean>>
  undoRecall(): void
}

export function useTileActions({
  root,
  game,
  draft,
  isPaused,
  askForLetter,
  onPlayedTile,
}: TileActionParts): TileActions {
  const picked = shallowRef<TileId | null>(null)
  const cursor = shallowRef<Cursor | null>(null)
  const activeSquare = shallowRef(CENTRE)
  let steppedTo: Square | undefined = CENTRE

  const canPlace = computed(() => draft.canPlace && !isPaused.value)
  const selected = computed(() => (canPlace.value && draft.rack.find(({ id }) => id === picked.value)?.id) || null)

  watch(
    () => countOwnMoves(game.current),
    () => (cursor.value = picked.value = null),
  )

  function focusSquare(square = activeSquare.value): void {
    activeSquare.value = square
    focusIn(root.value, `[data-square=${squareName(square)}]`)
  }

  function drop(id: TileId, target: DropTarget): void {
    if (isPaused.value && target && 'square' in target) return
    const before = draft.tiles.get(id)?.square
    draft.dropTile(id, target)
    picked.value = null
    const entry = draft.tiles.get(id)
    if (!entry || entry.square === before) return
    cursor.value = null
    if (entry.square === null) return
    focusSquare(entry.square)
    if (isUnassignedBlank(entry.tile)) askForLetter(id)
  }

  const isBlank = (id: TileId): boolean => draft.tiles.get(id)?.tile.type === 'blank'

  function select(id: TileId): void {
    picked.value = canPlace.value && (isBlank(id) || selected.value !== id) ? id : null
  }

  function tapRackTile(id: TileId): void {
    select(id)
    if (isBlank(id)) askForLetter(id)
  }

  function tapSquare(square: Square, withArrow = true): void {
    focusSquare(square)
    steppedTo = withArrow ? undefined : square
    if (game.board[square] && !selected.value) onPlayedTile?.(square)
    if (!canPlace.value || game.board[square]) return
    if (draft.problem?.reason === 'chooseSquare') draft.setProblem(null)
    const candidate = candidateAt(draft.tiles, square)
    if (selected.value) drop(selected.value, { square })
    else if (candidate?.tile.type === 'blank') askForLetter(candidate.id)
    else if (candidate) drop(candidate.id, null)
    else cursor.value = withArrow ? cycleCursor(cursor.value, square) : null
  }

  return {
    draft,
    canPlace,
    selected,
    cursor,
    activeSquare,
    focusSquare,
    keepFocusOnBoard: () => focusSquare(),
    stepTo(square) {
      focusSquare((steppedTo = square))
      cursor.value &&= { square, direction: cursor.value.direction }
    },
    pointAt(next) {
      cursor.value = next
      focusSquare(next.square)
    },
    typingStart() {
      const square = activeSquare.value
      const isThere = steppedTo === square && squareOf(document.activeElement) === square
      if (cursor.value) return cursor.value
      const begun = laidLine(game.board, draft.candidates)
      if (isThere && !(begun && game.board[square])) return { square, direction: 'across' }
      if (begun) return { square: begun.squares.at(-1)!, direction: begun.direction }
      return game.board.some(Boolean) ? null : { square: CENTRE, direction: 'across' }
    },
    drop,
    select,
    tapRackTile,
    tapSquare,
    canUndoRecall: computed(() => canPlace.value && draft.canUndoRecall),
    undoRecall() {
      if (!canPlace.value) return
      draft.undoRecall()
      focusSquare()
    },
    recall() {
      if (game.isMoving || isPaused.value) return false
      const hadSomething = !!(draft.candidates.length || draft.problem || cursor.value || picked.value)
      draft.recall()
      cursor.value = picked.value = null
      return hadSomething
    },
  }
}
