import { defineComponent, h, withMemo, type PropType, type VNode } from 'vue'
import { flag } from '../../ui/flag'
import { tileNode } from '../../ui/TileFace'
import type { Cell } from './useBoardCells'

// The marks are here because the stylesheet must stay ASCII, and its minifier writes escapes out.
const PLAYABLE = { 'data-playable': 'yes', 'data-mark': '✓' }
const NOT_PLAYABLE = { 'data-playable': 'no', 'data-mark': '✕' }
const LEAVING = { 'data-part': 'leaving-tile', 'aria-hidden': 'true' }

function contentOf({ tile, state, premiumLabel, landing, leaving, badge, label }: Cell): VNode[] | string {
  if (!tile) return leaving ? [tileNode(leaving, LEAVING)] : premiumLabel
  const flags = {
    'data-candidate': flag(state === 'candidate' || state === 'lifted'),
    'data-lifted': flag(state === 'lifted'),
    'data-ghost': flag(state === 'ghost'),
    'data-last-move': flag(state === 'lastMove'),
    ...(landing !== undefined && { 'data-landing': '', style: `--wf-order:${landing}` }),
  }
  if (!badge) return [tileNode(tile, flags)]
  // A label would have to repeat the square's text to the letter, score and all, so this one is named by its content.
  const unspoken = { 'aria-hidden': 'true' }
  const verdict = badge.playable === undefined ? {} : badge.playable ? PLAYABLE : NOT_PLAYABLE
  const part = badge.isDraft ? 'draft-score' : 'last-move-score'
  return [
    tileNode(tile, { ...flags, ...unspoken }),
    h('span', { class: 'wf-badge', 'data-side': badge.side, ...verdict, 'data-part': part, ...unspoken }, badge.text),
    h('span', { class: 'wf-sr-only' }, label),
  ]
}

function squareNode(cell: Cell): VNode {
  return h(
    'div',
    {
      role: 'gridcell',
      class: cell.premiumLabel ? 'wf-premium-label' : (cell.badge ?? cell.leaving) && 'wf-relative',
      'data-square': cell.name,
      'data-premium': cell.type,
      'data-cursor': cell.arrow,
      'data-flagged': flag(cell.isFlagged),
      tabindex: cell.isActive ? 0 : -1,
      'aria-label': cell.badge ? undefined : cell.label,
    },
    contentOf(cell),
  )
}

/**
 * A row of squares. A square whose cell is the same object as before is not drawn again. A template would leave a
 * placeholder node for each part that a square lacks, 225 times a board.
 */
export default defineComponent({
  props: { cells: { type: Array as PropType<Cell[]>, required: true } },
  setup(props) {
    const drawn: VNode[] = []
    const squares = (): VNode[] => props.cells.map((cell, x) => withMemo([cell], () => squareNode(cell), drawn, x))
    return () => h('div', { class: 'wf-row', role: 'row' }, squares())
  },
})
