import { BOARD_SIZE, positionOf, squareAt } from '../../../../core/game/board'
import { letterOf } from '../../../../core/game/tiles'
import type { BoardScene } from '../board/scene'
import { SQUARE_TOKENS } from '../board/squareTokens'

/** Pixels in a square's side, which is the unit of all that is drawn. */
const UNIT = 72
const MARGIN = 0.5
const HEAD = 2.3

/** Draws the players over the board, in the colours and font of the game that `root` is. */
export function drawPosition(
  root: Element,
  { layout, board, lastMove }: BoardScene,
  players: readonly { name: string; score: number }[],
): HTMLCanvasElement {
  // In the page for as long as it is drawn on, as only there do the theme's colours resolve.
  const canvas = root.appendChild(document.createElement('canvas'))
  const style = getComputedStyle(canvas)
  canvas.width = (BOARD_SIZE + 2 * MARGIN) * UNIT
  canvas.height = Math.round((BOARD_SIZE + HEAD + MARGIN) * UNIT)
  const pen = canvas.getContext('2d')!
  pen.translate(MARGIN * UNIT, HEAD * UNIT)
  pen.textAlign = 'center'

  function dip(token: string): void {
    canvas.style.color = `var(--wordify-${token})`
    pen.fillStyle = pen.strokeStyle = style.color
  }
  function fill(token: string, x: number, y: number, side: number): void {
    dip(token)
    pen.fillRect(x * UNIT, y * UNIT, side * UNIT, side * UNIT)
  }
  function write(text: string | number, x: number, y: number, size: number, width = 0.8): void {
    pen.font = `700 ${size * UNIT}px ${style.fontFamily}`
    pen.fillText(`${text}`, x * UNIT, y * UNIT, width * UNIT)
  }

  fill('table', -9, -9, 40)
  dip('text')
  const lane = BOARD_SIZE / players.length
  players.forEach(({ name, score }, seat) => {
    write(name.slice(0, 40), (seat + 0.5) * lane, -1.5, 0.5, lane - 0.3)
    write(score, (seat + 0.5) * lane, -0.55, 0.85, lane)
  })

  fill('wood', -0.2, -0.2, BOARD_SIZE + 0.4)
  fill('grid', 0, 0, BOARD_SIZE)
  const lastSquares = lastMove?.play?.placements.map(({ pos }) => squareAt(pos))
  layout.forEach((type, square) => {
    // The square's far corner.
    const { x, y } = positionOf(square)
    const tile = board[square]
    fill(tile ? (lastSquares?.includes(square) ? 'last-move' : 'tile') : SQUARE_TOKENS[type], x - 0.98, y - 0.98, 0.96)
    if (!tile) return
    dip(tile.type === 'blank' ? 'blank-text' : 'tile-text')
    write(letterOf(tile), x - 0.53, y - 0.3, 0.6, 0.66)
    if (tile.type === 'blank') pen.strokeRect((x - 0.9) * UNIT, (y - 0.9) * UNIT, 0.8 * UNIT, 0.8 * UNIT)
    else write(tile.value || '', x - 0.17, y - 0.08, 0.24)
  })
  canvas.remove()
  return canvas
}
