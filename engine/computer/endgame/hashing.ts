/** Scatters a number's bits. Sums of these stand for sets, as in Zobrist's hashing. */
export function scattered(number: number): number {
  let bits = Math.imul(number + 1, 0x9e3779b1)
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
  return bits ^ (bits >>> 16)
}

const KEY = 0
const CHECK = 1
const ERA = 2
/** Where an entry's own numbers start. */
export const FIRST_FIELD = 3
export const ABSENT = -1

/** Entries of a few numbers each, under 64-bit hashes. A new one takes the place of whatever was there. */
export class HashCache {
  numbers = new Int32Array(0)
  #mask = 0
  /** Entries of an earlier era count as absent, so emptying the cache costs nothing. */
  #era = 0

  constructor(readonly width: number) {}

  /** Empties it, and gives it room for `2 ** bits` entries. */
  reset(bits: number): void {
    if (this.numbers.length < this.width << bits) this.numbers = new Int32Array(this.width << bits)
    this.#mask = (1 << bits) - 1
    this.clear()
  }

  clear(): void {
    this.#era++
  }

  /** Where an entry starts in `numbers`, or `ABSENT`. */
  find(key: number, check: number): number {
    const { numbers } = this
    const at = (key & this.#mask) * this.width
    return numbers[at + KEY] === key && numbers[at + CHECK] === check && numbers[at + ERA] === this.#era ? at : ABSENT
  }

  /** Starts an entry, whose fields the caller must fill. */
  claim(key: number, check: number): number {
    const at = (key & this.#mask) * this.width
    this.numbers[at + KEY] = key
    this.numbers[at + CHECK] = check
    this.numbers[at + ERA] = this.#era
    return at
  }
}
