import { clamp, useEventListener } from '@vueuse/core'
import { computed, shallowRef, type Ref } from 'vue'
import { BOARD_SIZE, positionOf, type Square } from '../../../../core/game/board'
import type { Point } from './dropZones'
import type { TilePointer } from './useTilePointer'

const MAX_SCALE = 2.6

/** The offsets are fractions of the board's side, so a view survives a resize. */
interface View {
  scale: number
  x: number
  y: number
  isByHand?: boolean
}

const WHOLE_BOARD: View = { scale: 1, x: 0, y: 0 }

export interface BoardZoom {
  /** `undefined` while the whole board shows. */
  transform: Readonly<Ref<string | undefined>>
  /** For `pointerdown` on the window that the board is seen through. */
  onPointerDown(event: PointerEvent): void
  /** The view was last moved by the game and not by a finger, so it glides there. */
  isGliding: Readonly<Ref<boolean>>
  /** Moves a zoomed view until it shows `squares`, or with a `scale` zooms in on them. */
  reveal(squares: readonly Square[], scale?: number): void
  reset(): void
}

/** The middle of one or two fingers as a fraction of the box, and how far apart they are. */
function gripOf([a, b = a]: Point[], box: DOMRect): { x: number; y: number; spread: number } {
  return {
    x: ((a!.clientX + b!.clientX) / 2 - box.left) / box.width,
    y: ((a!.clientY + b!.clientY) / 2 - box.top) / box.height,
    spread: Math.hypot(a!.clientX - b!.clientX, a!.clientY - b!.clientY) || 1,
  }
}

/** Two fingers pinch the board, and one that holds no tile pans it. */
export function useBoardZoom(pointer: TilePointer): BoardZoom {
  const view = shallowRef(WHOLE_BOARD)
  const fingers = new Map<number, Point>()
  let boardWindow: Element

  function onPointerDown(event: PointerEvent): void {
    if (event.isPrimary) fingers.clear()
    if (pointer.drag.tile.value || fingers.size > 1 || event.button) return
    boardWindow = event.currentTarget as Element
    fingers.set(event.pointerId, event)
    if (fingers.size > 1) pointer.cancel()
  }

  function onMove(event: PointerEvent): void {
    if (!fingers.has(event.pointerId)) return
    const before = [...fingers.values()]
    fingers.set(event.pointerId, event)
    if (pointer.isHoldingTile() || (fingers.size === 1 && view.value.scale === 1)) return
    const box = boardWindow.getBoundingClientRect()
    const [from, to] = [gripOf(before, box), gripOf([...fingers.values()], box)]
    const old = view.value
    const scale = clamp((old.scale * to.spread) / from.spread, 1, MAX_SCALE)
    // The spot between the fingers stays between them.
    const offset = (axis: 'x' | 'y'): number =>
      clamp(to[axis] - ((from[axis] - old[axis]) * scale) / old.scale, 1 - scale, 0)
    view.value = { scale, x: offset('x'), y: offset('y'), isByHand: true }
  }

  function reveal(squares: readonly Square[], wanted?: number): void {
    const old = view.value
    const spans = (['x', 'y'] as const).map((axis) => {
      const lines = squares.map((square) => positionOf(square)[axis])
      return { axis, from: (Math.min(...lines) - 1) / BOARD_SIZE, to: Math.max(...lines) / BOARD_SIZE }
    })
    const isInView = spans.every(
      ({ axis, from, to }) => from * old.scale + old[axis] >= 0 && to * old.scale + old[axis] <= 1,
    )
    if (!squares.length || (isInView && !wanted)) return
    const scale = Math.min(wanted ?? old.scale, ...spans.map(({ from, to }) => 1 / (to - from)))
    const [x, y] = spans.map(({ from, to }) => clamp(0.5 - ((from + to) / 2) * scale, 1 - scale, 0))
    view.value = { scale, x: x!, y: y! }
  }

  useEventListener('pointermove', onMove, { capture: true })
  useEventListener(['pointerup', 'pointercancel'], (event) => fingers.delete(event.pointerId), { capture: true })

  return {
    transform: computed(() => {
      const { scale, x, y } = view.value
      return scale > 1 ? `translate(${x * 100}%, ${y * 100}%) scale(${scale})` : undefined
    }),
    isGliding: computed(() => !view.value.isByHand),
    onPointerDown,
    reveal,
    reset: () => void (view.value = WHOLE_BOARD),
  }
}
