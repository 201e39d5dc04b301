import { useEventListener } from '@vueuse/core'
import { watch, type Ref } from 'vue'
import type { Square } from '../../../../core/game/board'
import { candidateAt, type TileId } from '../../stores/draftTiles'
import { rackTileOf, squareOf, type Point } from './dropZones'
import { useDrag, type Drag } from './useDrag'
import type { TileActions, TileActionParts } from '../useTileActions'

/** A press that moves no further than this is a tap. */
const DRAG_THRESHOLD = 10

/** One press, from down to up. Nothing of it outlives the press. */
interface Press {
  pointerId: number
  start: Point
  square?: Square
  tileId?: TileId
  /** A button that the browser may not click. */
  button?: HTMLElement | null
  hasMoved?: boolean
}

interface PointerParts extends Pick<TileActionParts, 'root' | 'isPaused'> {
  isCovered: Readonly<Ref<boolean>>
}

export interface TilePointer {
  drag: Drag
  isHoldingTile(): boolean
  /** Ends the press with no tap and no drop. */
  cancel(): void
}

/** Tells taps from drags, for mouse, touch and pen alike. */
export function useTilePointer(
  { root, isCovered, isPaused }: PointerParts,
  tileActions: TileActions,
  isSlip: () => boolean,
): TilePointer {
  const drag = useDrag(root, tileActions)
  let press: Press | undefined
  /** The click that follows a press must not act again, nor land on a picker that the press opened. */
  let isClickSpent = false
  /**
   * Chromium takes a quick touch drag for a fling, with nothing to scroll, and withholds the next tap's click to stop
   * it. Cancelling the touch would avoid that, but makes every step of the drag wait for the main thread.
   */
  let mayBeFlinging = false

  function cancel(): void {
    press = undefined
    drag.stop()
  }

  function tap(square: Square | undefined, tileId: TileId | undefined, withArrow: boolean): void {
    if (square !== undefined) tileActions.tapSquare(square, withArrow)
    else if (tileId) tileActions.tapRackTile(tileId)
  }

  function onDown(event: PointerEvent): void {
    isClickSpent = false
    // A second finger changes nothing. A new first one means that the last press ended unseen.
    if (press && !event.isPrimary) return
    cancel()
    const square = squareOf(event.target)
    const candidate =
      square !== undefined && tileActions.canPlace.value ? candidateAt(tileActions.draft.tiles, square) : undefined
    const tileId = rackTileOf(event.target) ?? candidate?.id
    const button = mayBeFlinging ? (event.target as Element).closest<HTMLElement>('button, a') : null
    mayBeFlinging = false
    if (event.button || (square === undefined && !tileId && !button)) return
    // Keeps a touch from being replayed as mouse events, which would move the focus after the tap.
    event.preventDefault()
    press = { pointerId: event.pointerId, start: event, square, tileId, button }
  }

  function onMove(event: PointerEvent): void {
    if (event.pointerId !== press?.pointerId) return
    if (event.pointerType === 'mouse' && event.isTrusted && !(event.buttons & 1)) return cancel()
    if (press.hasMoved) return drag.move(event)
    if (Math.hypot(event.clientX - press.start.clientX, event.clientY - press.start.clientY) <= DRAG_THRESHOLD) return
    press.hasMoved = true
    if (!press.tileId) return
    // The tile's own element may be replaced during the drag, and the pointer may cross a frame of the host's.
    if (event.isTrusted) root.value?.setPointerCapture(event.pointerId)
    // So that Escape reaches the game.
    root.value?.focus({ preventScroll: true })
    drag.start(press.tileId, event)
  }

  /** Wherever the tile lands, the board gets the keys back, so that Enter submits. */
  function endDrag(point: Point): void {
    if (drag.tile.value) tileActions.focusSquare()
    drag.drop(point)
  }

  function onUp(event: PointerEvent): void {
    if (event.pointerId !== press?.pointerId) return
    const { hasMoved, square, tileId, button } = press
    const isTouch = event.pointerType === 'touch'
    if (hasMoved) endDrag(event)
    else if (button && !tileId && !isSlip()) button.click()
    else if (!isSlip()) tap(square, tileId, !isTouch)
    isClickSpent = true
    mayBeFlinging = isTouch && !!hasMoved
    cancel()
  }

  /** Keys and screen readers click without a press. */
  function onClick(event: MouseEvent): void {
    const isSpent = isClickSpent && event.detail > 0
    isClickSpent = false
    if (isSpent) {
      event.preventDefault()
      return event.stopPropagation()
    }
    const [square, tileId] = [squareOf(event.target), rackTileOf(event.target)]
    if (event.detail > 0) return
    tap(square, tileId, true)
    if (tileId && tileActions.selected.value && !isCovered.value) tileActions.focusSquare()
  }

  const capture = { capture: true }
  useEventListener(root, 'pointerdown', onDown, capture)
  useEventListener(root, 'click', onClick, capture)
  // A long press would open a menu, and the browser would take the touch away.
  useEventListener(root, 'contextmenu', (event) => press && event.preventDefault())
  useEventListener('pointermove', onMove, capture)
  useEventListener('pointerup', onUp, capture)
  useEventListener('pointercancel', (event) => event.pointerId === press?.pointerId && cancel(), capture)
  useEventListener('blur', cancel)
  watch([isCovered, isPaused], cancel)

  return { drag, cancel, isHoldingTile: () => !!press?.tileId }
}
