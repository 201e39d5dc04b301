import { copyOf, type EncodedPlay } from './search'

export interface Rated {
  play: EncodedPlay
  merit: number
}

/** Keeps the best few of the thousands of moves that a search visits. Of equal merits, the higher score is first. */
export class Shortlist {
  #entries: Rated[] = []
  #floor = -Infinity

  constructor(readonly size: number) {}

  add(play: EncodedPlay, merit: number): void {
    if (merit < this.#floor || this.#entries.push({ play: copyOf(play), merit }) <= 2 * this.size) return
    this.#entries = this.best()
    this.#floor = this.#entries.at(-1)?.merit ?? Infinity
  }

  best(): Rated[] {
    return this.#entries.sort((a, b) => b.merit - a.merit || b.play.score - a.play.score).slice(0, this.size)
  }
}
