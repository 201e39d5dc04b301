import { countsTowardsEnd, turnsToEnd } from '../../../core/game/ending'
import type { Rules } from '../../../core/game/rules'
import { RACK_SIZE } from '../../../core/game/tiles'
import type { WordGraph } from '../../words/graph'
import type { Grid } from '../grid'
import type { Slots } from '../rackIndex'
import { Candidates, UNBOUNDED } from './candidates'
import { HashedGrid } from './hashedGrid'
import { ABSENT, scattered } from './hashing'
import { MoveList } from './moveList'
import { PASS, type StoredPlay } from './playStore'
import { BEST, BREADTH, CEILING, entryFor, ESTIMATED, NO_NAME, noteEstimate, noteProof, PROVED } from './positionCache'
import { Side, type EndgamePlayer } from './side'
import type { SearchMemory } from './searchMemory'
import { Threats } from './threats'

export interface EndgamePosition {
  grid: Grid
  graph: WordGraph
  mover: EndgamePlayer
  other: EndgamePlayer
  /** Either rule for going out changes the lead alike, by twice the other rack. */
  rules: Rules
  /** How many turns in a row before this one count towards the end of the game. */
  scorelessTurns: number
}

/** If both pass, neither has a reason to play on, so the search ends the game there. */
const PASSES_TO_END = 2
/** Room for the moves of one more position, even with two blanks. */
const STORE_MARGIN = 1 << 19
/** Listing or ranking this many moves counts as much as searching a line. */
const MOVES_IN_A_UNIT = 64

const never = (): boolean => false

/**
 * Alpha-beta search with a null window: it asks only whether a gain can be reached. Every line runs to the end of the
 * game, and a `breadth` limits how many are tried: the second likeliest move gets half of it, the third a third, and
 * a move whose share is below 1 is not tried.
 */
export class Prover {
  readonly board: HashedGrid
  /** Each seat's moves, and the tiles that it has left. The first seat moves at even plies. */
  readonly sides: readonly [Side, Side]
  readonly tiles: [Slots, Slots]
  ply = 0
  /** Whether the last answer is certain. */
  isProved = false
  /** The move with which `search` last reached its target. */
  best: StoredPlay = PASS
  /** Once the work reaches `limit`, it stops, and its answers mean nothing. What it had finished stays in the cache. */
  limit = Infinity
  isStopped = false
  #work = 0
  readonly #candidates: Candidates[] = []
  readonly #replies = new MoveList()
  readonly #threats: Threats
  readonly #turnsToEnd: number
  /** Whether a play with no points counts towards the end, as a pass does. */
  readonly #countsPlays: boolean
  readonly #counts = (play: StoredPlay): boolean =>
    play === PASS || (this.#countsPlays && !this.memory.plays.scores[play])

  constructor(
    { grid, graph, mover, other, rules }: EndgamePosition,
    readonly memory: SearchMemory,
  ) {
    this.board = new HashedGrid(grid, memory.plays)
    this.sides = [
      new Side(mover, 0, graph, this.board, memory.lines),
      new Side(other, 1, graph, this.board, memory.lines),
    ]
    this.tiles = [mover.rackIndex.all, other.rackIndex.all]
    this.#threats = new Threats(this.board)
    this.#turnsToEnd = turnsToEnd(rules, 2)
    this.#countsPlays = countsTowardsEnd(rules, { type: 'boardMove', score: 0 })
  }

  get work(): number {
    return this.#work + this.sides[0].searches + this.sides[1].searches
  }

  get isStoreFull(): boolean {
    return this.memory.plays.size > this.memory.plays.capacity - STORE_MARGIN
  }

  /** Every move, the likeliest first. */
  allMoves(turnsLeft: number): StoredPlay[] {
    const candidates = this.#candidatesHere()
    candidates.moves.fill(this.sides[0], this.tiles[0], UNBOUNDED)
    candidates.choose(
      this.sides[0],
      this.tiles[0],
      this.sides[1],
      this.tiles[1],
      -UNBOUNDED,
      NO_NAME,
      this.#endsGame(turnsLeft),
    )
    return Array.from({ length: candidates.count }, (_, rank) => candidates.at(rank))
  }

  /** Makes a move, and returns the tiles that its player had, which `takeBack` needs. */
  make(play: StoredPlay): Slots {
    const seat = this.ply++ & 1
    const side = this.sides[seat]!
    const tiles = this.tiles[seat]!
    this.tiles[seat] = side.keptOf(tiles)[this.memory.plays.used[play]!]!
    this.board.lay(play, side.rackIndex)
    return tiles
  }

  takeBack(play: StoredPlay, tiles: Slots): void {
    this.board.lift(play)
    this.tiles[--this.ply & 1] = tiles
  }

  /** What a move gains: at least the answer if that reaches `target`, and otherwise at most the answer. */
  tryMove(play: StoredPlay, target: number, breadth: number, turnsLeft: number): number {
    const score = this.memory.plays.scores[play]!
    const tiles = this.make(play)
    const reply = this.#gain(score - target + 1, breadth, this.turnsToSearch(this.turnsLeftAfter(play, turnsLeft)))
    this.takeBack(play, tiles)
    return score - reply
  }

  /** `turnsLeft` is how many more turns that count towards the end would end the game. */
  turnsLeftAfter(play: StoredPlay, turnsLeft: number): number {
    return this.#counts(play) ? turnsLeft - 1 : this.#turnsToEnd
  }

  /** The fewest of those turns that give this position the same value. */
  turnsToSearch(turnsLeft: number): number {
    return this.#needsEveryTurn() ? turnsLeft : Math.min(turnsLeft, PASSES_TO_END)
  }

  /** A blank may be played for no points, and what that brings depends on the exact count. */
  #needsEveryTurn(): boolean {
    const { sides, tiles } = this
    return this.#countsPlays && !!((tiles[0] & sides[0].rackIndex.blanks) | (tiles[1] & sides[1].rackIndex.blanks))
  }

  #endsGame(turnsLeft: number): (play: StoredPlay) => boolean {
    return turnsLeft === 1 ? this.#counts : never
  }

  isOver(turnsLeft: number): boolean {
    return turnsLeft === 0 || !this.tiles[~this.ply & 1]
  }

  /** What the racks of a finished game bring the player whose turn it would be. */
  endGain(): number {
    const seat = this.ply & 1
    const own = this.sides[seat]!.rackIndex.points[this.tiles[seat]!]!
    const theirTiles = this.tiles[1 - seat]!
    return theirTiles ? this.sides[1 - seat]!.rackIndex.points[theirTiles]! - own : -2 * own
  }

  /** The same as `tryMove` for the best move, which it puts in `best`. */
  search(target: number, breadth: number, turnsLeft: number): number {
    const { positions, plays } = this.memory
    const seat = this.ply & 1
    const mover = this.sides[seat]!
    const other = this.sides[1 - seat]!
    const theirTiles = this.tiles[1 - seat]!
    const candidates = this.#candidatesHere()

    const outBonus = 2 * other.rackIndex.points[theirTiles]!
    const canGoOut = candidates.moves.fill(mover, this.tiles[seat]!, target - outBonus)
    this.#work += 1 + ((candidates.moves.count / MOVES_IN_A_UNIT) | 0)
    if (canGoOut) {
      this.isProved = true
      this.best = candidates.moves.bestOut
      return plays.scores[this.best]! + outBonus
    }

    const key = this.#key(turnsLeft)
    const known = positions.find(key, this.board.check)
    const remembered = known === ABSENT ? NO_NAME : positions.numbers[known + BEST]!
    candidates.choose(mover, this.tiles[seat]!, other, theirTiles, target, remembered, this.#endsGame(turnsLeft))
    this.#work += 2 + (((candidates.moves.count + this.#replies.count) / MOVES_IN_A_UNIT) | 0)

    let gain = candidates.ceiling
    let best = PASS
    let isProved = candidates.count <= breadth
    for (let rank = 0; rank < candidates.count && rank < breadth && gain < target; rank++) {
      const play = candidates.at(rank)
      // Further passes only come back to the same two positions, whose moves are by then in the cache.
      const isRepeat = play === PASS && turnsLeft < this.#turnsToEnd && this.#needsEveryTurn()
      const tried = this.tryMove(play, target, isRepeat ? breadth : Math.floor(breadth / (rank + 1)), turnsLeft)
      if (this.isStopped) return 0
      isProved = tried >= target ? this.isProved : isProved && this.isProved
      if (tried <= gain) continue
      gain = tried
      best = play
    }

    const at = entryFor(positions, key, this.board.check)
    if (isProved) noteProof(positions, at, gain, gain >= target)
    else noteEstimate(positions, at, gain, gain >= target, breadth)
    if (gain >= target) positions.numbers[at + BEST] = candidates.killer = plays.nameOf(best)
    this.isProved = isProved
    this.best = best
    return gain
  }

  #gain(target: number, breadth: number, turnsLeft: number): number {
    this.isProved = true
    if (this.isOver(turnsLeft)) return this.endGain()
    const { positions } = this.memory
    const at = positions.find(this.#key(turnsLeft), this.board.check)
    if (at !== ABSENT) {
      const { numbers } = positions
      const floor = numbers[at + PROVED]!
      const ceiling = numbers[at + PROVED + CEILING]!
      if (floor >= target) return floor
      if (ceiling < target) return ceiling
      if (numbers[at + BREADTH]! >= breadth) {
        const likelyFloor = numbers[at + ESTIMATED]!
        const likelyCeiling = numbers[at + ESTIMATED + CEILING]!
        this.isProved = false
        if (likelyFloor >= target) return Math.min(likelyFloor, ceiling)
        if (likelyCeiling < target) return Math.max(likelyCeiling, floor)
      }
    }
    this.isStopped ||= this.work >= this.limit || this.isStoreFull
    return this.isStopped ? 0 : this.search(target, breadth, turnsLeft)
  }

  #key(turnsLeft: number): number {
    const turn = 2 * turnsLeft + (this.ply & 1)
    return this.board.key ^ scattered(~((((turn << RACK_SIZE) | this.tiles[0]) << RACK_SIZE) | this.tiles[1]))
  }

  #candidatesHere(): Candidates {
    return (this.#candidates[this.ply] ??= new Candidates(this.board, this.#replies, this.#threats))
  }
}
