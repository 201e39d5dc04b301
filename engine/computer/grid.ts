import { BOARD_SIZE, CENTRE, SQUARE_COUNT, step, type Board, type Square } from '../../core/game/board'
import type { Rules } from '../../core/game/rules'
import { letterOf } from '../../core/game/tiles'
import type { TileSet } from '../../core/languages/tileSets'
import { pointsOf } from '../../core/game/scoring'
import {
  childOf,
  EVERYDAY,
  lowestBit,
  NO_NODE,
  type Code,
  type GraphNode,
  type Mark,
  type WordGraph,
} from '../words/graph'
import { premiumsOf, type Premiums } from './premiums'
import type { RackIndex, Slots } from './rackIndex'

export const EMPTY: Code = -1
/** A letter that the tile set lacks. No word has it. */
const FOREIGN: Code = 31
/** The H of a C and an H that lie together, as a stored game may have them. The C stands for both, as CH. */
export const JOINED: Code = 30

export const NO_CROSSING = -1
export const ANY_LETTER = -1

/** The board as numbers, which the search reads many times faster than tiles. */
export interface Grid extends Premiums {
  bingoBonus: number
  /** Each square's letter as a word across reads it, and as a word down does. */
  across: Int8Array
  down: Int8Array
  points: Int16Array
}

/** Its tiles may be changed, and the original's stay as they are. */
export function copyOfGrid({ across, down, points, letterFactors, wordFactors, bingoBonus }: Grid): Grid {
  return { across: across.slice(), down: down.slice(), points: points.slice(), letterFactors, wordFactors, bingoBonus }
}

export function gridOf(board: Board, { alphabet }: TileSet, rules: Rules): Grid {
  const codes = new Int8Array(SQUARE_COUNT).fill(EMPTY)
  const points = new Int16Array(SQUARE_COUNT)
  board.forEach((tile, square) => {
    if (!tile) return
    const code = alphabet.indexOf(letterOf(tile))
    codes[square] = code < 0 ? FOREIGN : code
    points[square] = pointsOf(tile)
  })
  const grid = copyOfGrid({ ...premiumsOf(rules), bingoBonus: rules.bingoBonus, across: codes, down: codes, points })
  alphabet.forEach(([first, second, third], code) => {
    if (!second || third) return
    for (const direction of ['across', 'down'] as const) {
      const line = grid[direction]
      line.forEach((_, square) => {
        if (alphabet[line[square]!] !== first) return
        const next = step(square, direction)
        if (next === undefined || alphabet[line[next]!] !== second) return
        line[square] = code
        line[next] = JOINED
      })
    }
  })
  return grid
}

export interface LaidTiles {
  /** How many tiles a move lays. For each in reading order, its square, its letter's code and its slot's bit. */
  count: number
  squares: Square[]
  codes: number[]
  slots: Slots[]
}

/** A copy with a move's tiles on it. */
export function withPlay(before: Grid, { count, squares, codes, slots }: LaidTiles, rackIndex: RackIndex): Grid {
  const grid = copyOfGrid(before)
  for (let index = 0; index < count; index++) {
    const square = squares[index]!
    grid.across[square] = grid.down[square] = codes[index]!
    grid.points[square] = rackIndex.points[slots[index]!]!
  }
  return grid
}

/** One row or column, as a word along it meets each square. Past its end is an empty square that takes no letter. */
export class GridLine {
  readonly codes = new Int8Array(BOARD_SIZE + 1).fill(EMPTY)
  /** The cross-check: a bit for each letter that may be put on a square. */
  readonly allowed = new Int32Array(BOARD_SIZE + 1)
  /** Those of them that make an everyday word across the line, or no word. */
  readonly everyday = new Int32Array(BOARD_SIZE)
  /** The points already in the word that a tile here would cross, or `NO_CROSSING`. */
  readonly crossPoints = new Int16Array(BOARD_SIZE)
  /** A bit for each empty square where a word can join the game: beside a tile, or on the star. */
  anchors = 0
  first: Square = 0
  /** From one of its squares to the next. */
  stride = 1

  /** Only `letters` are cross-checked, and a word needs at least the mark `least`. */
  constructor(
    public grid: Grid,
    readonly graph: WordGraph,
    public letters: number,
    public least: Mark,
  ) {}

  /** Becomes row `number` for a `stride` of 1, or else that column. */
  read(number: number, stride: number): void {
    const codes = stride === 1 ? this.grid.across : this.grid.down
    const crossStride = BOARD_SIZE + 1 - stride
    this.first = number * crossStride
    this.stride = stride
    this.anchors = 0
    for (let index = 0, square = this.first; index < BOARD_SIZE; index++, square += stride) {
      this.codes[index] = codes[square]!
      if (codes[square] !== EMPTY) continue
      let before = 0
      let after = 0
      while (before < number && codes[square - (before + 1) * crossStride] !== EMPTY) before++
      while (number + after < BOARD_SIZE - 1 && codes[square + (after + 1) * crossStride] !== EMPTY) after++
      if (before + after > 0) {
        this.#crossCheck(index, square - before * crossStride, square, square + after * crossStride, crossStride)
      } else {
        this.allowed[index] = this.everyday[index] = ANY_LETTER
        this.crossPoints[index] = NO_CROSSING
      }
      const isBeside =
        (index > 0 && codes[square - stride] !== EMPTY) || (index < BOARD_SIZE - 1 && codes[square + stride] !== EMPTY)
      if (before + after > 0 || isBeside || square === CENTRE) this.anchors |= 1 << index
    }
  }

  #crossCheck(index: number, first: Square, square: Square, last: Square, stride: number): void {
    const { graph } = this
    const prefix = this.follow(graph.root, first, square - stride, stride)
    let allowed = 0
    let everyday = 0
    for (let letters = graph.children[prefix]! & this.letters; letters; letters &= letters - 1) {
      const code = lowestBit(letters)
      const mark = graph.marks[this.follow(childOf(graph, prefix, code), square + stride, last, stride)]!
      if (mark >= this.least) allowed |= 1 << code
      if (mark === EVERYDAY) everyday |= 1 << code
    }
    let points = 0
    for (let at = first; at <= last; at += stride) points += this.grid.points[at]!
    this.allowed[index] = allowed
    this.everyday[index] = everyday
    this.crossPoints[index] = points
  }

  /** The letters that may go on the empty square at `index`, in a word that begins with the tiles from `start`. */
  nextLetters(start: number, index: number): number {
    const { first, stride, graph } = this
    const node = this.follow(graph.root, first + start * stride, first + (index - 1) * stride, stride)
    return graph.children[node]! & this.allowed[index]! & this.letters
  }

  /** Where the tiles from `first` to `last` lead. */
  follow(from: GraphNode, first: Square, last: Square, stride: number): GraphNode {
    const codes = stride === 1 ? this.grid.across : this.grid.down
    let node = from
    for (let at = first; at <= last && node !== NO_NODE; at += stride) {
      if (codes[at] !== JOINED) node = childOf(this.graph, node, codes[at]!)
    }
    return node
  }
}
