import { computed, type Ref } from 'vue'
import { BOARD_SIZE, CENTRE, squareAt, squareName, type Square } from '../../../../core/game/board'
import { letterOf } from '../../../../core/game/tiles'
import type { Direction, SquareType, Tile } from '../../../../core/game/types'
import { describeTile } from '../../locales/sentences'
import type { Texts } from '../../locales/texts'
import type { Badge, BoardScene, LaidTile } from './scene'

/** All that one square shows. */
interface SquareLook {
  type: SquareType
  tile?: Tile
  state?: LaidTile['state'] | 'lastMove'
  /** The tile's place in the order of landing. */
  landing?: number
  leaving?: Tile
  badge?: Badge & { isDraft?: boolean }
  isFlagged?: boolean
  arrow?: Direction
  isActive: boolean
}

export interface Cell extends SquareLook {
  name: string
  /** What a screen reader says. */
  label: string
  /** The premium's short name, while no tile covers it. */
  premiumLabel: string
}

const PREMIUM_TEXTS = {
  Normal: undefined,
  DoubleLetter: 'doubleLetter',
  TripleLetter: 'tripleLetter',
  DoubleWord: 'doubleWord',
  TripleWord: 'tripleWord',
} as const

function isSameTile(a?: Tile, b?: Tile): boolean {
  const valueOf = (tile: Tile): number => (tile.type === 'letter' ? tile.value : -1)
  return a === b || (!!a && !!b && letterOf(a) === letterOf(b) && valueOf(a) === valueOf(b))
}

function looksSame(a: SquareLook, b: SquareLook): boolean {
  return (
    a.type === b.type &&
    a.state === b.state &&
    a.landing === b.landing &&
    a.leaving === b.leaving &&
    a.isFlagged === b.isFlagged &&
    (a.badge === b.badge || JSON.stringify(a.badge) === JSON.stringify(b.badge)) &&
    a.arrow === b.arrow &&
    a.isActive === b.isActive &&
    isSameTile(a.tile, b.tile)
  )
}

/** The board as rows of cells. A cell or row that looks the same is the same object, so it is not drawn again. */
export function useBoardCells(scene: () => BoardScene, texts: Texts): Readonly<Ref<Cell[][]>> {
  const { t } = texts

  function cellOf(square: Square, look: SquareLook, empty: string): Cell {
    const { tile, state, arrow } = look
    const name = squareName(square)
    const premium = PREMIUM_TEXTS[look.type]
    const premiumLabel = premium && !tile && !look.leaving && square !== CENTRE ? t(`${premium}Short`) : ''
    let label = name
    if (square === CENTRE) label += `, ${t('centre')}`
    // A name has to hold what is written on the square, for those who steer by voice.
    if (premium) label += `, ${t(premium)}${premiumLabel && ` ${premiumLabel}`}`
    label += `, ${tile ? describeTile(texts, tile) : empty}`
    if (state) label += `, ${t(state === 'lastMove' ? state : 'candidate')}`
    if (look.isFlagged) label += `, ${t('flagged')}`
    if (arrow) label += `, ${t(arrow === 'across' ? 'typingAcross' : 'typingDown')}`
    // Fields added after a spread take V8's slow path, 225 times a board.
    return Object.assign(look, { name, premiumLabel, label })
  }

  // Read so that new texts start the cells afresh.
  const drawn = computed(() => ({ rows: [] as Cell[][], texts: [texts.locale, texts.replacements] }))

  return computed(() => {
    const { layout, board, lastMove: last, laid, cursor, active, isLanding, leaving, badge, flagged } = scene()
    const candidates = new Map(laid?.map((entry) => [entry.square, entry]))
    const lastSquares = last?.play?.placements.map(({ pos }) => squareAt(pos)).sort((a, b) => a - b) ?? []
    const badges = new Map<Square, SquareLook['badge']>()
    if (last?.play) {
      const square = last.play.squares.at(-1)!
      badges.set(square, { square, side: last.play.direction, text: last.score })
    }
    if (badge) badges.set(badge.square, { ...badge, isDraft: true })

    function lookOf(square: Square): SquareLook {
      const candidate = candidates.get(square)
      const tile = board[square] ?? candidate?.tile
      const order = lastSquares.indexOf(square)
      return {
        type: layout[square]!,
        tile,
        state: candidate?.state ?? (order >= 0 ? 'lastMove' : undefined),
        landing: isLanding && order >= 0 ? order : undefined,
        leaving: leaving?.find(({ pos }) => squareAt(pos) === square)?.tile,
        badge: badges.get(square),
        isFlagged: flagged?.includes(square),
        arrow: !tile && cursor?.square === square ? cursor.direction : undefined,
        isActive: square === active,
      }
    }

    const empty = t('empty')
    const cache = drawn.value
    cache.rows = Array.from({ length: BOARD_SIZE }, (_, y) => {
      const old = cache.rows[y]
      const row = Array.from({ length: BOARD_SIZE }, (_, x) => {
        const square = y * BOARD_SIZE + x
        const look = lookOf(square)
        return old && looksSame(old[x]!, look) ? old[x]! : cellOf(square, look, empty)
      })
      return old?.every((cell, x) => cell === row[x]) ? old : row
    })
    return cache.rows
  })
}
