import { BOARD_SIZE } from '../../../core/game/board'
import { lowestBit, type Mark, type WordGraph } from '../../words/graph'
import type { RackIndex, Slots } from '../rackIndex'
import { copyOf, Search, type EncodedPlay } from '../search'
import type { HashedGrid } from './hashedGrid'
import { ABSENT, FIRST_FIELD, scattered, type HashCache } from './hashing'
import { LINE_COUNT, strideOf, type StoredPlay } from './playStore'

export interface EndgamePlayer {
  rackIndex: RackIndex
  /** The least mark of a word that this player will play. */
  least: Mark
}

/** What a move keeps when the rack lacks its tiles. */
export const LACKING = -1

const TILES = FIRST_FIELD
const START = FIRST_FIELD + 1
const END = FIRST_FIELD + 2
export const LINE_ENTRY_WIDTH = FIRST_FIELD + 3

/** One player's moves. A move changes few lines, so those of each line are found once and then looked up. */
export class Side {
  readonly rackIndex: RackIndex
  /** Where the moves of the line last looked up lie in the store. Some may need tiles that are gone. */
  start: StoredPlay = 0
  end: StoredPlay = 0
  /** How many lines it has searched. */
  searches = 0
  readonly #search: Search
  readonly #keptByTiles: (Int8Array | undefined)[]
  readonly #salts: Int32Array
  readonly #store: (play: EncodedPlay) => void

  constructor(
    { rackIndex, least }: EndgamePlayer,
    seat: number,
    graph: WordGraph,
    readonly board: HashedGrid,
    readonly cache: HashCache,
  ) {
    this.rackIndex = rackIndex
    this.#search = new Search(graph, rackIndex, least)
    this.#keptByTiles = Array<undefined>(rackIndex.all + 1).fill(undefined)
    this.#salts = new Int32Array(LINE_COUNT).map((_, line) => scattered(~(seat * LINE_COUNT + line)))
    this.#store = (play) => void board.plays.add(play, rackIndex)
  }

  /** By a stored move's `used`, what it keeps of `tiles`, or `LACKING`. */
  keptOf(tiles: Slots): Int8Array {
    return (this.#keptByTiles[tiles] ??= this.#workOutKept(tiles))
  }

  /** Sets `start` and `end` if the line's moves are known, and says whether they are. */
  recall(line: number, tiles: Slots): boolean {
    const at = this.#entryOf(line)
    const { numbers } = this.cache
    if (at === ABSENT || tiles & ~numbers[at + TILES]!) return false
    this.start = numbers[at + START]!
    this.end = numbers[at + END]!
    return true
  }

  /** Finds the line's moves, and sets `start` and `end`. */
  search(line: number, tiles: Slots): void {
    const { board, cache } = this
    const known = this.#entryOf(line)
    // A line that is met with a second rack will be met with more, and one search can serve them all.
    const wanted = known === ABSENT ? tiles : tiles | cache.numbers[known + TILES]!
    this.searches++
    this.start = board.plays.size
    this.#search.searchLine(board.grid, line % BOARD_SIZE, strideOf(line), wanted, this.#store)
    this.end = board.plays.size
    const at = cache.claim(board.lineHashes[2 * line]! ^ this.#salts[line]!, board.lineHashes[2 * line + 1]!)
    cache.numbers[at + TILES] = wanted
    cache.numbers[at + START] = this.start
    cache.numbers[at + END] = this.end
  }

  /** A stored move that `tiles` can make now, with all that the search says of it. */
  encode(play: StoredPlay, tiles: Slots): EncodedPlay {
    const { grid, plays } = this.board
    const line = plays.lines[play]!
    const laid = tiles ^ this.keptOf(tiles)[plays.used[play]!]!
    let encoded: EncodedPlay | undefined
    const compare = (found: EncodedPlay): void => {
      if (plays.isSame(play, plays.add(found, this.rackIndex))) encoded = { ...copyOf(found), kept: tiles ^ laid }
      plays.size--
    }
    this.#search.searchLine(grid, line % BOARD_SIZE, strideOf(line), laid, compare)
    // One tile is stored under its row, though its only word may run down.
    if (!encoded) this.#search.searchLine(grid, lowestBit(plays.places[play]!), BOARD_SIZE, laid, compare)
    return encoded!
  }

  #entryOf(line: number): number {
    const { lineHashes } = this.board
    return this.cache.find(lineHashes[2 * line]! ^ this.#salts[line]!, lineHashes[2 * line + 1]!)
  }

  #workOutKept(tiles: Slots): Int8Array {
    const { all, blanks, holding, letters } = this.rackIndex
    const kept = new Int8Array(all + 1)
    kept[0] = tiles
    for (let used = 1; used <= all; used++) {
      const slot = used & -used
      const before = kept[used ^ slot]!
      const equal = before & (slot & blanks ? blanks : (holding[lowestBit(letters[slot]!)] ?? 0))
      kept[used] = before === LACKING || !equal ? LACKING : before ^ (equal & -equal)
    }
    return kept
  }
}
