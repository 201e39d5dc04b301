import { h, type FunctionalComponent, type VNode } from 'vue'
import { letterOf } from '../../core/tiles'
import type { Tile } from '../../core/types'
import { flag } from './flag'

type Attributes = Record<string, string | undefined>

/** A tile's letter and value, with no component round them: a full board holds a hundred. */
export function tileNode(tile: Tile, attributes?: Attributes, tag = 'span'): VNode {
  const letter = letterOf(tile)
  return h(
    tag,
    {
      class: letter.length > 1 ? 'wf-tile wf-tile-wide' : 'wf-tile',
      'data-part': 'tile',
      'data-letter': letter,
      'data-blank': flag(tile.type === 'blank'),
      ...attributes,
    },
    tile.type === 'letter' ? [letter, h('sub', tile.value)] : letter || undefined,
  )
}

const TileFace: FunctionalComponent<{ tile: Tile; as?: string }> = ({ tile, as }) => tileNode(tile, {}, as)

TileFace.props = ['tile', 'as']

export default TileFace
