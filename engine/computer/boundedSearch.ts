// Finds the best moves without listing the rest. A span is the squares of one word through an anchor. Each has an upper
// bound on its equity: the best tiles on its best squares, with the best leave. Spans are searched by falling bound,
// until the bound is below the moves already found.
import { BOARD_SIZE, SQUARE_COUNT } from '../../core/game/board'
import { bonusFor } from '../../core/game/scoring'
import { RACK_SIZE } from '../../core/game/tiles'
import { countBits, lowestBit, type Mark, type WordGraph } from '../words/graph'
import { Anagrams, LETTER_KEYS } from './anagrams'
import { ANY_LETTER, EMPTY, JOINED, GridLine, NO_CROSSING, type Grid } from './grid'
import type { LeaveValues, RackIndex, Slots } from './rackIndex'
import { Search, type EncodedPlay, type PlayVisitor } from './search'
import { TileChoices } from './tileChoices'

const LINES = 2 * BOARD_SIZE
const MOST_SPANS = 2 * SQUARE_COUNT * RACK_SIZE
const NO_SPAN = -1

/** Spans are sorted into a pile for each point of bound. The first and last piles take all that lie beyond them. */
const LOWEST_PILE = -64
const PILES = 256

/** Equal equities may differ in their last binary digits, and a tie must still be visited. */
const ROUNDING = 1e-6

/** Gives the equity below which no more moves are wanted. */
export type Contend = (play: EncodedPlay, equity: number) => number

export class BoundedSearch {
  readonly #anagrams: Anagrams
  readonly #choices = new TileChoices()
  readonly #lines: GridLine[] = []
  /** By line and then by square, the tiles that can lie there. */
  readonly #fitting = new Int32Array(LINES * BOARD_SIZE)
  readonly #piles = new Int32Array(PILES)
  #spanCount = 0
  readonly #spans = {
    nextInPile: new Int32Array(MOST_SPANS),
    line: new Uint8Array(MOST_SPANS),
    start: new Uint8Array(MOST_SPANS),
    /** How many tiles it takes. */
    size: new Uint8Array(MOST_SPANS),
    factor: new Uint16Array(MOST_SPANS),
    /** The anagram key of the tiles already in it. */
    key: new Int32Array(MOST_SPANS),
    /** A bit for each empty square that has a letter premium or a crossing word. */
    special: new Int32Array(MOST_SPANS),
    /** What it scores whatever is laid, and the most that the special squares can add. */
    fixed: new Int32Array(MOST_SPANS),
    extra: new Int32Array(MOST_SPANS),
  }
  /** By key, what two blanks may be. Many spans go through the same tiles, and so ask the same. */
  readonly #knownPairs = new Map<number, number>()
  #floor = -Infinity

  constructor(readonly graph: WordGraph) {
    this.#anagrams = new Anagrams(graph)
  }

  /** Visits every legal move whose equity is not below the floor that `contend` last gave. */
  run(grid: Grid, rackIndex: RackIndex, least: Mark, leaves: LeaveValues, contend: Contend): void {
    this.#choices.read(rackIndex, leaves)
    this.#piles.fill(NO_SPAN)
    this.#spanCount = 0
    this.#knownPairs.clear()
    for (let number = 0; number < LINES; number++) {
      const line = (this.#lines[number] ??= new GridLine(grid, this.graph, 0, least))
      line.grid = grid
      line.letters = rackIndex.letters[rackIndex.all]!
      line.least = least
      line.read(number % BOARD_SIZE, number < BOARD_SIZE ? 1 : BOARD_SIZE)
      if (line.anchors) this.#addSpansOf(number)
    }

    this.#floor = -Infinity
    const search = new Search(this.graph, rackIndex, least)
    const visit = (play: EncodedPlay): void => {
      const equity = play.score + leaves[play.kept]!
      if (equity >= this.#floor) this.#floor = contend(play, equity) - ROUNDING
    }
    for (let pile = PILES - 1; pile >= 0; pile--) {
      for (let span = this.#piles[pile]!; span !== NO_SPAN; span = this.#spans.nextInPile[span]!) {
        this.#searchSpan(span, search, visit)
      }
      if (LOWEST_PILE + pile <= this.#floor) return
    }
  }

  #addSpansOf(number: number): void {
    const line = this.#lines[number]!
    const { codes, allowed, crossPoints, anchors } = line
    const { all, tiles } = this.#choices.rackIndex
    for (let index = 0; index < BOARD_SIZE; index++) {
      if (codes[index] !== EMPTY) continue
      const isFree = crossPoints[index] === NO_CROSSING
      this.#fitting[number * BOARD_SIZE + index] = isFree ? all : this.#choices.bearing(allowed[index]!)
    }
    for (let start = 0; anchors >> start; start++) {
      if (start > 0 && codes[start - 1] !== EMPTY) continue
      const before = lowestBit(anchors >> start)
      const mayStart = codes[start] === EMPTY ? before < tiles.length : line.nextLetters(start, start + before) !== 0
      if (mayStart) this.#addSpansFrom(number, start)
    }
  }

  #addSpansFrom(number: number, start: number): void {
    const { codes, crossPoints, anchors, first, stride, grid } = this.#lines[number]!
    const choices = this.#choices
    const spans = this.#spans
    const anchor = start + lowestBit(anchors >> start)
    const mostTiles = choices.rackIndex.tiles.length
    let size = 0
    let key = 0
    let special = 0
    let factor = 1
    let points = 0
    let extraPoints = 0
    let crossScore = 0
    let extraCrossScore = 0
    for (let index = start, square = first + start * stride; index < BOARD_SIZE; index++, square += stride) {
      const code = codes[index]!
      if (code === EMPTY) {
        const fitting = this.#fitting[number * BOARD_SIZE + index]!
        if (!fitting || ++size > mostTiles) return
        const highest = choices.highest[fitting]!
        const letterFactor = grid.letterFactors[square]!
        const wordFactor = grid.wordFactors[square]!
        factor *= wordFactor
        extraPoints += highest * (letterFactor - 1)
        if (letterFactor > 1) special |= 1 << index
        if (crossPoints[index] !== NO_CROSSING) {
          special |= 1 << index
          crossScore += crossPoints[index]! * wordFactor
          extraCrossScore += highest * letterFactor * wordFactor
        }
      } else {
        points += grid.points[square]!
        if (code !== JOINED) key = (key + LETTER_KEYS[code]!) | 0
      }
      if (index < anchor || codes[index + 1] !== EMPTY) continue

      const span = this.#spanCount++
      const fixed = (spans.fixed[span] = points * factor + crossScore + bonusFor(size, grid))
      const extra = (spans.extra[span] = extraPoints * factor + extraCrossScore)
      spans.line[span] = number
      spans.start[span] = start
      spans.size[span] = size
      spans.factor[span] = factor
      spans.key[span] = key
      spans.special[span] = special
      const bound = fixed + extra + choices.worths[choices.rankingOf(size, factor)]!
      const pile = Math.max(0, Math.min(PILES - 1, Math.floor(bound) - LOWEST_PILE)) | 0
      spans.nextInPile[span] = this.#piles[pile]!
      this.#piles[pile] = span
    }
  }

  /** Spells out only the choices of tiles that could be worth enough there, and that may make a word. */
  #searchSpan(span: number, search: Search, visit: PlayVisitor): void {
    const choices = this.#choices
    const spans = this.#spans
    const anagrams = this.#anagrams
    const line = this.#lines[spans.line[span]!]!
    const size = spans.size[span]!
    const { worths, ranked, keys, rackIndex } = choices
    const spanKey = spans.key[span]!
    const fixed = spans.fixed[span]!
    const mostExtra = spans.extra[span]!
    const ranking = choices.rankingOf(size, spans.factor[span]!)
    for (let at = ranking, end = ranking + choices.countOf(size); at < end; at++) {
      const plain = fixed + worths[at]!
      if (plain + mostExtra < this.#floor) return
      const tiles = ranked[at]!
      const key = (spanKey + keys[tiles]!) | 0
      const blanks = tiles & rackIndex.blanks
      if (!blanks && !anagrams.mayBeWord(key)) continue
      const extra = this.#mostExtra(span, tiles)
      if (extra < 0 || plain + extra < this.#floor) continue
      const start = spans.start[span]!
      const { lettersAhead } = anagrams
      const blankLetters = blanks && this.#blankLetters(key, countBits(blanks), line.letters)
      if (!blanks) {
        search.searchSpan(line, start, tiles, 0, anagrams.firstLetters(key), lettersAhead, visit)
      } else if (countBits(blanks) === 1) {
        // One letter at a time, as few first letters then remain.
        for (let letters = blankLetters; letters; letters &= letters - 1) {
          const firstLetters = anagrams.firstLetters((key + LETTER_KEYS[lowestBit(letters)]!) | 0)
          search.searchSpan(line, start, tiles, letters & -letters, firstLetters, lettersAhead, visit)
        }
      } else if (blankLetters) {
        search.searchSpan(line, start, tiles, blankLetters, ANY_LETTER, lettersAhead, visit)
      }
    }
  }

  #blankLetters(key: number, blanks: number, alphabet: number): number {
    if (blanks > 2) return alphabet
    const end = countBits(alphabet)
    if (blanks === 1) return this.#anagrams.completions(key, end)
    if (!this.#knownPairs.has(key)) this.#knownPairs.set(key, this.#anagrams.pairCompletions(key, end))
    return this.#knownPairs.get(key)!
  }

  /** The most that a span's special squares can add with these tiles, or -1 if one of them takes none. */
  #mostExtra(span: number, tiles: Slots): number {
    const number = this.#spans.line[span]!
    const { first, stride, crossPoints, grid } = this.#lines[number]!
    let extra = 0
    for (let special = this.#spans.special[span]!; special; special &= special - 1) {
      const index = lowestBit(special)
      const fitting = tiles & this.#fitting[number * BOARD_SIZE + index]!
      if (!fitting) return -1
      const square = first + index * stride
      const letterFactor = grid.letterFactors[square]!
      const inCrossing = crossPoints[index] === NO_CROSSING ? 0 : letterFactor * grid.wordFactors[square]!
      extra += this.#choices.highest[fitting]! * (this.#spans.factor[span]! * (letterFactor - 1) + inCrossing)
    }
    return extra
  }
}
