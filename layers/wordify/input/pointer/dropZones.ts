import { clamp } from '@vueuse/core'
import { BOARD_SIZE, type Square } from '../../../../core/game/board'
import type { DropTarget } from '../../stores/draftTiles'
import { RACK_SIZE } from '../../../../core/game/tiles'

export interface Point {
  clientX: number
  clientY: number
}

/** Finds what is under a point. It measures every time, as the page may scroll or resize during a drag. */
export type DropZones = (point: Point) => DropTarget

/** How far above or below the rack a drop still counts as on it. */
const RACK_MARGIN = 12

function isInside({ clientX: x, clientY: y }: Point, box: DOMRect, margin = 0): boolean {
  return x >= box.left && x < box.right && y >= box.top - margin && y < box.bottom + margin
}

function band(offset: number, length: number, count: number): number {
  return clamp(Math.floor((offset / length) * count), 0, count - 1)
}

export function dropZonesOf(root: HTMLElement): DropZones {
  const board = root.querySelector('[data-part=board]')!
  // A zoomed board is larger than the window that it is seen through.
  const boardWindow = board.parentElement!
  const rack = root.querySelector('[data-part=rack]')

  function squareAt({ clientX, clientY }: Point): Square {
    const { left, top, width, height } = board.getBoundingClientRect()
    return band(clientY - top, height, BOARD_SIZE) * BOARD_SIZE + band(clientX - left, width, BOARD_SIZE)
  }

  return (point) => {
    if (isInside(point, boardWindow.getBoundingClientRect())) return { square: squareAt(point) }
    const box = rack?.getBoundingClientRect()
    return box && isInside(point, box, RACK_MARGIN)
      ? { slot: band(point.clientX - box.left, box.width, RACK_SIZE) }
      : null
  }
}

/** The square that an element is, or is inside. */
export function squareOf(target: EventTarget | null): Square | undefined {
  const name = (target as Element).closest<HTMLElement>('[data-square]')?.dataset.square
  return name ? (Number(name.slice(1)) - 1) * BOARD_SIZE + name.charCodeAt(0) - 65 : undefined
}

/** The id of the rack tile that an element is, or is inside. */
export function rackTileOf(target: EventTarget | null): number | undefined {
  return Number((target as Element).closest<HTMLElement>('[data-tile-id]')?.dataset.tileId) || undefined
}
