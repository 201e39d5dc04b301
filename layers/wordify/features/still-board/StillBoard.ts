import { h, type FunctionalComponent, type VNode } from 'vue'
import { BOARD_SIZE, positionOf, squareName, type Board } from '../../../../core/game/board'
import { letterOf } from '../../../../core/game/tiles'
import type { SquareType, Tile } from '../../../../core/game/types'
import { tileAttributes } from '../../ui/TileFace'
import { SQUARE_TOKENS } from '../board/squareTokens'

const STAR = 'M7.5 7.12l.24.7-.62-.43h.76l-.62.43z'
const GRID = Array.from({ length: BOARD_SIZE - 1 }, (_, at) => `M${at + 1} 0v15M0 ${at + 1}h15`).join('')

/** One shape for each kind of square. A page may hold fifty boards, and cannot afford 225 elements for each. */
function emptyBoard(layout: readonly SquareType[]): VNode {
  const shapes: Partial<Record<SquareType, string>> = { Normal: 'M0 0h15v15H0z' }
  layout.forEach((type, square) => {
    const { x, y } = positionOf(square)
    if (type !== 'Normal') shapes[type] = `${shapes[type] ?? ''}M${x - 1} ${y - 1}h1v1h-1z`
  })
  return h('svg', { viewBox: '0 0 15 15' }, [
    ...Object.entries(shapes).map(([type, d]) =>
      h('path', { d, fill: `var(--wordify-${SQUARE_TOKENS[type as SquareType]})` }),
    ),
    h('path', { d: STAR, fill: 'var(--wordify-on-double)' }),
    h('path', { d: GRID, stroke: 'var(--wordify-grid)', 'stroke-width': 0.05 }),
  ])
}

function filledSquare(tile: Tile, square: number): VNode {
  const { x, y } = positionOf(square)
  // The stylesheet draws the value, and only where there is room to read it.
  const value = (tile.type === 'letter' && tile.value) || undefined
  return h('span', { key: square, 'data-square': squareName(square), style: `left:${x - 1}em;top:${y - 1}em` }, [
    h('span', { ...tileAttributes(tile), 'data-value': value }, letterOf(tile)),
  ])
}

/** A picture of a position. Its elements may all lie inside a link or a paragraph. */
export const StillBoard: FunctionalComponent<{ layout: readonly SquareType[]; board: Board }> = ({ layout, board }) => {
  const squares = [emptyBoard(layout)]
  board.forEach((tile, square) => tile && squares.push(filledSquare(tile, square)))
  return h('span', { 'data-part': 'board', 'aria-hidden': true }, squares)
}
StillBoard.props = ['layout', 'board']
