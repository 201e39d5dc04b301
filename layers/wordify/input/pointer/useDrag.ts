import { computed, shallowRef, watch, type Ref } from 'vue'
import { BOARD_SIZE, type Square } from '../../../../core/game/board'
import type { DraftTile, DropTarget, TileId } from '../../stores/draftTiles'
import { dropZonesOf, type DropZones, type Point } from './dropZones'
import type { TileActions } from '../useTileActions'

export interface Drag {
  /** The tile being dragged. The draft does not change until it is dropped. */
  tile: Readonly<Ref<DraftTile | undefined>>
  /** The rack slot under the pointer, for which the other tiles make room. */
  slot: Readonly<Ref<number | null>>
  /** The element that follows the pointer, while there is a `tile`. */
  draggedElement: Ref<HTMLElement | null>
  /** The element that marks the square under the pointer. */
  targetMarker: Ref<HTMLElement | null>
  start(id: TileId, point: Point): void
  move(point: Point): void
  drop(point: Point): void
  stop(): void
}

/** The drag of one tile. Each step moves two elements by their transforms, and renders nothing. */
export function useDrag(root: Readonly<Ref<HTMLElement | null>>, tileActions: TileActions): Drag {
  const tileId = shallowRef<TileId | null>(null)
  const slot = shallowRef<number | null>(null)
  const draggedElement = shallowRef<HTMLElement | null>(null)
  const targetMarker = shallowRef<HTMLElement | null>(null)
  const tile = computed(() => (tileId.value ? tileActions.draft.tiles.get(tileId.value) : undefined))
  let current: { zones: DropZones; point: Point; marked?: Square } | undefined

  function markTarget(target: DropTarget): void {
    const square = target && 'square' in target && tileActions.canPlace.value ? target.square : undefined
    if (!targetMarker.value || square === current!.marked) return
    current!.marked = square
    const { style } = targetMarker.value
    style.opacity = square === undefined ? '0' : '1'
    if (square === undefined) return
    style.transform = `translate(${(square % BOARD_SIZE) * 100}%, ${Math.floor(square / BOARD_SIZE) * 100}%)`
  }

  function move(point: Point): void {
    if (!current) return
    current.point = point
    if (!draggedElement.value) return
    const target = current.zones(point)
    const table = root.value!
    const box = table.getBoundingClientRect()
    // The host may have scaled the whole game.
    const scale = box.width / table.offsetWidth
    const [x, y] = [(point.clientX - box.left) / scale, (point.clientY - box.top) / scale]
    draggedElement.value.style.transform = `translate(${x}px, ${y}px)`
    slot.value = target && 'slot' in target ? target.slot : null
    markTarget(target)
  }

  watch(draggedElement, () => current && move(current.point), { flush: 'post' })

  return {
    tile,
    slot,
    draggedElement,
    targetMarker,
    start(id, point) {
      current = { zones: dropZonesOf(root.value!), point }
      tileId.value = id
    },
    move,
    drop(point) {
      if (!current || !tile.value) return
      const { id, slot: home, square } = tile.value
      const target = current.zones(point)
      // A tap that wobbled. It was a drag all the same, so a blank does not ask for its letter yet.
      if (square === null && target && 'slot' in target && target.slot === home) tileActions.select(id)
      else tileActions.drop(id, target)
    },
    stop() {
      current = undefined
      tileId.value = slot.value = null
    },
  }
}
