// Appel and Jacobson's search ("The World's Fastest Scrabble Program", 1988): anchors and cross-checks over a word graph.
import { BOARD_SIZE } from '../../core/game/board'
import { RACK_SIZE } from '../../core/game/tiles'
import { bonusFor } from '../../core/game/scoring'
import { childOf, EVERYDAY, lowestBit, NO_NODE, type GraphNode, type Mark, type WordGraph } from '../words/graph'
import { beginningsOf, NO_BEGINNING, type Beginnings } from './beginnings'
import { ANY_LETTER, EMPTY, JOINED, GridLine, NO_CROSSING, type Grid, type LaidTiles } from './grid'
import type { RackIndex, Slots } from './rackIndex'

/** A legal move. The search fills in one of these again and again, so `copyOf` it to keep it. */
export interface EncodedPlay extends LaidTiles {
  score: number
  /** The tiles that stay on the rack. */
  kept: Slots
  /** The main word's length, in tiles. */
  length: number
  /** How many other words it makes. */
  crossings: number
  isMainEveryday: boolean
  areCrossingsEveryday: boolean
  /** Its word's place in a listing of the board: by direction, line, first anchor and the tiles laid before that. */
  place: number
}

const TILES_BEFORE_ANCHOR = 0b1111

export type PlayVisitor = (play: EncodedPlay) => void

/** The order in which `forEachPlay` visits moves. It settles ties, so that every search chooses alike. */
export function inListedOrder(a: EncodedPlay, b: EncodedPlay, blanks: Slots): number {
  let order = a.place - b.place
  for (let index = 0; !order && index < Math.min(a.count, b.count); index++) {
    // Before the anchor a letter comes before a blank. From there on, the rack's order decides.
    const telling = index < (a.place & TILES_BEFORE_ANCHOR) ? blanks : -1
    order = a.codes[index]! - b.codes[index]! || (a.slots[index]! & telling) - (b.slots[index]! & telling)
  }
  return order || a.count - b.count
}

export function copyOf(play: EncodedPlay): EncodedPlay {
  const { count, squares, codes, slots } = play
  return { ...play, squares: squares.slice(0, count), codes: codes.slice(0, count), slots: slots.slice(0, count) }
}

/** Finds one rack's moves, on any board and as often as asked. Their words all have at least the mark `least`. */
export class Search {
  #ownLine: GridLine | undefined
  #line!: GridLine
  #visit!: PlayVisitor
  #lettersAhead!: Int32Array
  /** In the span in hand, what a blank may be, and the tiles that stay on the rack. */
  #blankLetters = 0
  #kept: Slots = 0
  readonly #codes = new Int8Array(BOARD_SIZE)
  readonly #slots = new Int32Array(BOARD_SIZE)
  readonly #play: EncodedPlay = {
    score: 0,
    kept: 0,
    count: 0,
    squares: Array<number>(RACK_SIZE).fill(0),
    codes: Array<number>(RACK_SIZE).fill(0),
    slots: Array<number>(RACK_SIZE).fill(0),
    length: 0,
    crossings: 0,
    isMainEveryday: false,
    areCrossingsEveryday: false,
    place: 0,
  }
  /** Where the word in hand starts, and the tiles of it that are not yet in `#codes` and `#slots`. */
  #start = 0
  #beginning = NO_BEGINNING
  #beginnings!: Beginnings
  readonly #beginningsByTiles: Beginnings[] = []

  constructor(
    readonly graph: WordGraph,
    readonly rackIndex: RackIndex,
    readonly least: Mark,
  ) {}

  /** Visits, once each, the legal moves with some of the rack's `tiles`. */
  searchBoard(grid: Grid, tiles: Slots, visit: PlayVisitor): void {
    for (let number = 0; number < BOARD_SIZE; number++) this.searchLine(grid, number, 1, tiles, visit)
    for (let number = 0; number < BOARD_SIZE; number++) this.searchLine(grid, number, BOARD_SIZE, tiles, visit)
  }

  /** Those along row `number` for a `stride` of 1, or else that column. One tile that makes two words is its row's. */
  searchLine(grid: Grid, number: number, stride: number, tiles: Slots, visit: PlayVisitor): void {
    const { graph, rackIndex } = this
    const line = (this.#line = this.#ownLine ??= new GridLine(grid, graph, 0, this.least))
    line.grid = grid
    line.letters = rackIndex.letters[tiles]!
    line.read(number, stride)
    this.#visit = visit
    this.#beginnings = this.#beginningsByTiles[tiles] ??= beginningsOf(graph, rackIndex, tiles)
    for (let anchors = line.anchors, previous = -1; anchors; anchors &= anchors - 1) {
      const anchor = lowestBit(anchors)
      if (anchor > 0 && line.codes[anchor - 1] !== EMPTY) this.#continueTiles(anchor, tiles)
      // A word that covers the previous anchor too was found from there.
      else this.#begin(anchor, anchor - previous - 1)
      previous = anchor
    }
  }

  /**
   * Visits the moves that lay all of `tiles`, with any blank as one of `blankLetters`, in a word from `start` that begins
   * with one of `firstLetters`. `lettersAhead` is the graph's, from `Anagrams`.
   */
  searchSpan(
    line: GridLine,
    start: number,
    tiles: Slots,
    blankLetters: number,
    firstLetters: number,
    lettersAhead: Int32Array,
    visit: PlayVisitor,
  ): void {
    const startsOnRack = line.codes[start] === EMPTY
    if (!startsOnRack && !(firstLetters & (1 << line.codes[start]!))) return
    this.#lettersAhead = lettersAhead
    this.#line = line
    this.#visit = visit
    this.#start = start
    this.#beginning = NO_BEGINNING
    this.#blankLetters = blankLetters
    this.#kept = this.rackIndex.all ^ tiles
    this.#placeAll(start, this.graph.root, tiles, startsOnRack ? firstLetters : ANY_LETTER)
  }

  #placeAll(index: number, node: GraphNode, free: Slots, nextLetters: number): void {
    const { graph, rackIndex } = this
    const { codes, allowed } = this.#line
    for (; codes[index] !== EMPTY; index++) {
      if (codes[index] !== JOINED) node = childOf(graph, node, codes[index]!)
    }
    if (!free) return graph.marks[node]! >= this.least ? this.#found(index, node, this.#kept) : undefined

    const blanks = free & rackIndex.blanks
    const unplaced = rackIndex.letters[free ^ blanks]!
    if (unplaced & ~this.#lettersAhead[node]!) return
    const fitting = graph.children[node]! & allowed[index]! & nextLetters
    for (let letters = fitting & unplaced; letters; letters &= letters - 1) {
      const code = (this.#codes[index] = lowestBit(letters))
      const own = rackIndex.holding[code]! & free
      const slot = (this.#slots[index] = own & -own)
      this.#placeAll(index + 1, childOf(graph, node, code), free ^ slot, ANY_LETTER)
    }
    for (let letters = blanks && fitting & this.#blankLetters; letters; letters &= letters - 1) {
      const code = (this.#codes[index] = lowestBit(letters))
      const slot = (this.#slots[index] = blanks & -blanks)
      this.#placeAll(index + 1, childOf(graph, node, code), free ^ slot, ANY_LETTER)
    }
  }

  #continueTiles(anchor: number, tiles: Slots): void {
    const line = this.#line
    const { first, stride } = line
    let start = anchor
    while (start > 0 && line.codes[start - 1] !== EMPTY) start--
    this.#start = start
    this.#beginning = NO_BEGINNING
    const node = line.follow(this.graph.root, first + start * stride, first + (anchor - 1) * stride, stride)
    this.#place(anchor, node, tiles)
  }

  #begin(anchor: number, room: number): void {
    const { nodes, free, next, firstOfLength } = this.#beginnings
    const allowed = this.#line.allowed[anchor]!
    for (let length = 0; allowed && length <= room && length < firstOfLength.length - 1; length++) {
      this.#start = anchor - length
      for (let at = firstOfLength[length]!, end = firstOfLength[length + 1]!; at < end; at++) {
        if (!(next[at]! & allowed)) continue
        this.#beginning = at
        this.#place(anchor, nodes[at]!, free[at]!)
      }
    }
  }

  /** Tries each tile on the empty square at `index`. */
  #place(index: number, from: GraphNode, free: Slots): void {
    const { graph, rackIndex } = this
    const { codes, allowed } = this.#line
    for (
      let letters = graph.children[from]! & allowed[index]! & rackIndex.letters[free]!;
      letters;
      letters &= letters - 1
    ) {
      const code = lowestBit(letters)
      let node = childOf(graph, from, code)
      let end = index + 1
      for (; codes[end] !== EMPTY && node !== NO_NODE; end++) {
        if (codes[end] !== JOINED) node = childOf(graph, node, codes[end]!)
      }
      if (node === NO_NODE) continue

      this.#codes[index] = code
      const own = rackIndex.holding[code]! & free
      const blank = rackIndex.blanks & free
      for (let choices = (own & -own) | (blank & -blank); choices; choices &= choices - 1) {
        const slot = choices & -choices
        this.#slots[index] = slot
        if (graph.marks[node]! >= this.least) this.#found(end, node, free ^ slot)
        if (graph.children[node]! & allowed[end]! & rackIndex.letters[free ^ slot]!) this.#place(end, node, free ^ slot)
      }
    }
  }

  #spellBeginning(): void {
    const { codes, free, rest, lengths } = this.#beginnings
    for (let at = this.#beginning; at !== NO_BEGINNING; at = rest[at]!) {
      this.#codes[this.#start + lengths[at]! - 1] = codes[at]!
      this.#slots[this.#start + lengths[at]! - 1] = free[rest[at]!]! ^ free[at]!
    }
    this.#beginning = NO_BEGINNING
  }

  #found(end: number, node: GraphNode, kept: Slots): void {
    const line = this.#line
    const { grid } = line
    const play = this.#play
    if (this.#beginning !== NO_BEGINNING) this.#spellBeginning()

    let points = 0
    let factor = 1
    let crossScore = 0
    play.count = play.crossings = 0
    play.areCrossingsEveryday = true
    for (
      let index = this.#start, square = line.first + index * line.stride;
      index < end;
      index++, square += line.stride
    ) {
      if (line.codes[index] !== EMPTY) {
        points += grid.points[square]!
        continue
      }
      const added = this.rackIndex.points[this.#slots[index]!]! * grid.letterFactors[square]!
      points += added
      factor *= grid.wordFactors[square]!
      play.squares[play.count] = square
      play.codes[play.count] = this.#codes[index]!
      play.slots[play.count++] = this.#slots[index]!
      if (line.crossPoints[index] === NO_CROSSING) continue
      crossScore += (line.crossPoints[index]! + added) * grid.wordFactors[square]!
      play.crossings++
      if (!(line.everyday[index]! & (1 << this.#codes[index]!))) play.areCrossingsEveryday = false
    }
    const wasFoundAcross = line.stride > 1 && play.count === 1 && play.crossings === 1
    if (wasFoundAcross) return
    play.score = points * factor + crossScore + bonusFor(play.count, grid)
    play.kept = kept
    play.length = end - this.#start
    play.isMainEveryday = this.graph.marks[node] === EVERYDAY
    const anchor = this.#start + lowestBit(line.anchors >> this.#start)
    const laidBefore = line.codes[this.#start] === EMPTY ? anchor - this.#start : 0
    play.place = (line.stride << 16) | (line.first << 8) | (anchor << 4) | laidBefore
    this.#visit(play)
  }
}

/** Visits, once each, the legal moves with the rack's `tiles` whose words all have at least the mark `least`. */
export function forEachPlay(
  grid: Grid,
  rackIndex: RackIndex,
  graph: WordGraph,
  least: Mark,
  visit: PlayVisitor,
  tiles: Slots = rackIndex.all,
): void {
  new Search(graph, rackIndex, least).searchBoard(grid, tiles, visit)
}
