import { h, type FunctionalComponent, type VNode } from 'vue'
import { letterOf } from '../../../core/game/tiles'
import type { Tile } from '../../../core/game/types'
import { flag } from './flag'

type Attributes = Record<string, string | undefined>

export function tileAttributes(tile: Tile, isRaised?: boolean): Attributes {
  const letter = letterOf(tile)
  return {
    class: `wf-tile${letter.length > 1 ? ' wf-tile-wide' : ''}${isRaised ? ' wf-tile-raised' : ''}`,
    'data-part': 'tile',
    'data-letter': letter,
    'data-blank': flag(tile.type === 'blank'),
  }
}

/** A letter of no value is from a set whose values are not known. The space keeps “H4” from reading as one word. */
export function tileContent(tile: Tile): (VNode | string)[] {
  return tile.type === 'letter' && tile.value ? [`${tile.letter} `, h('sub', tile.value)] : [letterOf(tile)]
}

/** A tile with no component round it: a full board holds a hundred. */
export function tileNode(tile: Tile, attributes?: Attributes): VNode {
  return h('span', { ...tileAttributes(tile), ...attributes }, tileContent(tile))
}

/** A tile off the board that cannot be pressed. */
export const TileFace: FunctionalComponent<{ tile: Tile }> = ({ tile }) =>
  h('span', tileAttributes(tile, true), tileContent(tile))
TileFace.props = ['tile']
