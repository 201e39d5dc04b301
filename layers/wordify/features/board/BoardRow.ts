import { defineComponent, h, withMemo, type PropType, type VNode } from 'vue'
import type { Cell } from './useBoardCells'
import { flag } from '../../ui/flag'
import { tileNode } from '../../ui/TileFace'

function contentOf({ tile, state, mark, score, scoreSide, label }: Cell): VNode[] | string {
  if (!tile) return mark
  const flags = {
    'data-candidate': flag(state === 'candidate' || state === 'lifted'),
    'data-lifted': flag(state === 'lifted'),
    'data-ghost': flag(state === 'ghost'),
    'data-last-move': flag(state === 'lastMove'),
  }
  const badge = { class: 'wf-last-score', 'data-part': 'last-move-score', 'data-side': scoreSide }
  if (!scoreSide) return [tileNode(tile, flags)]
  // A label would have to repeat the square's text to the letter, score and all, so this one is named by its content.
  const unspoken = { 'aria-hidden': 'true' }
  return [
    tileNode(tile, { ...flags, ...unspoken }),
    h('span', { ...badge, ...unspoken }, score),
    h('span', { class: 'wf-sr-only' }, label),
  ]
}

function squareNode(cell: Cell): VNode {
  return h(
    'div',
    {
      role: 'gridcell',
      class: cell.mark ? 'wf-marked' : cell.scoreSide && 'wf-scored',
      'data-square': cell.name,
      'data-premium': cell.type,
      'data-cursor': cell.arrow,
      tabindex: cell.isActive ? 0 : -1,
      'aria-label': cell.scoreSide ? undefined : cell.label,
    },
    contentOf(cell),
  )
}

/** A row of squares. A square whose cell is the same object as before is not drawn again. */
export default defineComponent({
  props: { cells: { type: Array as PropType<Cell[]>, required: true } },
  setup(props) {
    const drawn: VNode[] = []
    const squares = (): VNode[] => props.cells.map((cell, x) => withMemo([cell], () => squareNode(cell), drawn, x))
    return () => h('div', { class: 'wf-row', role: 'row' }, squares())
  },
})
