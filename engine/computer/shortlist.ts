import { copyOf, type EncodedPlay } from './search'

export interface Rated {
  play: EncodedPlay
  merit: number
}

/** Keeps the best few of the thousands of moves that a search visits. Of equal merits, the higher score is first. */
export class Shortlist {
  #entries: Rated[] = []
  #floor = -Infinity

  constructor(
    readonly size: number,
    readonly breakTie: (a: EncodedPlay, b: EncodedPlay) => number = () => 0,
  ) {}

  /** Gives the merit below which no move can join the list any more. */
  add(play: EncodedPlay, merit: number): number {
    if (merit >= this.#floor && this.#entries.push({ play: copyOf(play), merit }) >= 1.25 * this.size) {
      this.#entries = this.best()
      this.#floor = this.#entries.at(-1)?.merit ?? Infinity
    }
    return this.#floor
  }

  best(): Rated[] {
    return this.#entries
      .sort((a, b) => b.merit - a.merit || b.play.score - a.play.score || this.breakTie(a.play, b.play))
      .slice(0, this.size)
  }
}
