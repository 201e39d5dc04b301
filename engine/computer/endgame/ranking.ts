import { turnsLeftIn } from '../lastTurn'
import type { EncodedPlay } from '../search'
import { bestLine, encodedPlayOf } from './bestLine'
import { UNBOUNDED } from './candidates'
import { PASS, type StoredPlay } from './playStore'
import { Prover, type EndgamePosition } from './prover'
import type { SearchMemory } from './searchMemory'

export interface EndgameMove {
  /** `null` is the pass. */
  play: EncodedPlay | null
  /** The change in the mover's lead by the end of the game. */
  gain: number
  /** The moves that follow, the other player's first. Each one's slots are those of its player's whole rack. */
  line: (EncodedPlay | null)[]
}

export interface EndgameSolution {
  /** The best first. */
  moves: EndgameMove[]
  /** Every listed gain is proved, and so is that no other move beats the first. */
  isExact: boolean
  work: number
}

interface RootMove {
  play: StoredPlay
  /** What is proved of its gain. */
  floor: number
  ceiling: number
  /** As the caller gave it, if it must be listed. */
  given?: EncodedPlay | null
  valued?: EndgameMove
  /** Whether `valued` is proved. */
  isExact: boolean
}

const BREADTH_GROWTH = 4
/** The first moves are tried this much more broadly than replies, as they are what is asked. */
const ROOT_BREADTH = 8
/** Past this breadth, a move is listed only if it beats the first, which is all that a proof needs. */
const RANKING_BREADTH = 64
/** By then the ranking seldom changes, and each round goes over the unproved lines again. */
const PROVING_GROWTH = 64
/** The work between two pauses. */
const STEP = 20_000

type Pausing<Result = void> = Generator<void, Result>

/** The first moves of an endgame, ranked by ever broader searches until the ranking is proved. */
export class EndgameRanking {
  readonly #prover: Prover
  readonly #moves: RootMove[]
  readonly #turnsLeft: number
  /** The store's size with the first moves in it, which outlast all others. */
  readonly #rootSize: number
  #listed: RootMove[]
  #budget = Infinity

  /** It starts with a first estimate of the likeliest `count` moves. */
  constructor(
    position: EndgamePosition,
    memory: SearchMemory,
    readonly count: number,
    including: readonly (EncodedPlay | null)[],
  ) {
    const rootMove = (play: StoredPlay): RootMove => ({ play, floor: -UNBOUNDED, ceiling: UNBOUNDED, isExact: false })
    this.#prover = new Prover(position, memory)
    this.#turnsLeft = turnsLeftIn({ ...position, players: 2 })
    this.#moves = this.#prover.allMoves(this.#turnsLeft).map(rootMove)
    this.#listed = this.#moves.slice(0, count)
    for (const given of including) {
      const play = given ? memory.plays.add(given, position.mover.rackIndex) : PASS
      const known = [...this.#listed, ...this.#moves].find((move) => memory.plays.isSame(move.play, play))
      const move = known ?? rootMove(play)
      move.given = given
      if (!this.#listed.includes(move)) this.#listed.push(move)
    }
    this.#rootSize = memory.plays.size
    for (const move of this.#listed) Array.from(this.#value(move, 1))
    this.#sort()
  }

  solution(): EndgameSolution {
    return { moves: this.#listed.map(({ valued }) => valued!), isExact: this.#isExact(), work: this.#prover.work }
  }

  /** Pauses after each step of work, and when the `budget` is spent. */
  *improve(budget: number): Pausing {
    this.#budget = budget
    for (let breadth = 1; !this.#isExact(); breadth *= breadth < RANKING_BREADTH ? BREADTH_GROWTH : PROVING_GROWTH) {
      yield
      this.#allowStep()
      for (const move of breadth > 1 ? this.#listed : []) {
        yield* this.#value(move, breadth)
        this.#sort()
      }
      yield* this.#challenge(breadth)
    }
  }

  #isExact(): boolean {
    const best = this.#listed[0]!.valued!.gain
    return this.#listed.every(({ isExact }) => isExact) && this.#moves.every(({ ceiling }) => ceiling <= best)
  }

  /** Lists any other move that does better than a listed one. */
  *#challenge(breadth: number): Pausing {
    for (const [rank, move] of this.#moves.entries()) {
      const share = Math.min(breadth, Math.floor((ROOT_BREADTH * breadth) / (rank + 1)))
      if (share < 1) return
      const rival = this.#listed[breadth > RANKING_BREADTH ? 0 : Math.min(this.count, this.#listed.length) - 1]!
      const target = rival.valued!.gain + 1
      if (move.ceiling < target || this.#listed.includes(move)) continue
      if ((yield* this.#try(move, target, share)) < target) continue
      if (share < breadth && (yield* this.#try(move, target, breadth)) < target) continue
      yield* this.#value(move, breadth)
      this.#listed.push(move)
      this.#sort()
    }
  }

  #sort(): void {
    this.#listed = this.#listed
      .toSorted((a, b) => b.valued!.gain - a.valued!.gain)
      .filter((move, rank) => rank < this.count || move.given !== undefined)
  }

  /** Closes in on a move's gain from the last estimate, as MTD(f) does, and finds its line. */
  *#value(move: RootMove, breadth: number): Pausing {
    if (move.isExact) return
    let { floor, ceiling } = move
    let gain = move.valued?.gain ?? this.#listed[0]!.valued?.gain ?? 0
    while (floor < ceiling) {
      const target = Math.min(Math.max(gain, floor + 1), ceiling)
      gain = yield* this.#try(move, target, breadth)
      if (gain >= target) floor = gain
      else ceiling = gain
    }
    const isExact = move.floor === move.ceiling
    const aim = isExact ? move.floor : Math.min(floor, ceiling)
    move.valued = yield* this.#finish(() => this.#followed(move, aim, isExact ? Infinity : breadth))
    move.isExact = isExact
  }

  #followed({ play, given }: RootMove, gain: number, breadth: number): EndgameMove {
    const prover = this.#prover
    const encoded = given ?? encodedPlayOf(play, prover)
    const score = encoded?.score ?? 0
    const tiles = prover.make(play)
    const rest = bestLine(prover, score - gain, breadth, prover.turnsLeftAfter(play, this.#turnsLeft))
    prover.takeBack(play, tiles)
    return { play: encoded, gain: score - rest.gain, line: rest.line }
  }

  *#try(move: RootMove, target: number, breadth: number): Pausing<number> {
    const gain = yield* this.#finish(() => this.#prover.tryMove(move.play, target, breadth, this.#turnsLeft))
    if (this.#prover.isProved && gain >= target) move.floor = Math.max(move.floor, gain)
    if (this.#prover.isProved && gain < target) move.ceiling = Math.min(move.ceiling, gain)
    return gain
  }

  /** Starts a search again after each pause. The cache takes it straight back to where it stopped. */
  *#finish<Result>(search: () => Result): Pausing<Result> {
    const prover = this.#prover
    for (;;) {
      const result = search()
      if (!prover.isStopped) return result
      if (prover.isStoreFull) {
        prover.memory.plays.size = this.#rootSize
        prover.memory.lines.clear()
      }
      yield
      this.#allowStep()
    }
  }

  #allowStep(): void {
    this.#prover.isStopped = false
    this.#prover.limit = Math.min(this.#budget, this.#prover.work + STEP)
  }
}
