import { h, type FunctionalComponent } from 'vue'
import { letterOf } from '../../core/tiles'
import type { Tile } from '../../core/types'
import { flag } from './flag'

/** A tile's letter and value. It has no instance of its own, as a full board holds a hundred. */
const TileFace: FunctionalComponent<{ tile: Tile; as?: string }> = ({ tile, as = 'span' }) => {
  const letter = letterOf(tile)
  return h(
    as,
    {
      class: letter.length > 1 ? 'wf-tile wf-tile-wide' : 'wf-tile',
      'data-part': 'tile',
      'data-letter': letter,
      'data-blank': flag(tile.type === 'blank'),
    },
    tile.type === 'letter' ? [letter, h('sub', tile.value)] : letter || undefined,
  )
}

TileFace.props = ['tile', 'as']

export default TileFace
