// Tells at once that some letters make no word in any order, which is true of most choices of tiles for most squares.
// It is a Bloom filter of each word's key, the sum of an arbitrary number for each letter: it errs only by saying "maybe".
import { lowestBit, NOT_A_WORD, type GraphNode, type WordGraph } from '../words/graph'

/** By a letter's code. Sines have well-mixed bits, and are the same in every run. */
export const LETTER_KEYS = Int32Array.from({ length: 32 }, (_, code) => Math.sin(code + 1) * 2 ** 32)

/** A megabyte for each array of cells. The top of a key chooses a cell, and the bottom three bits in it. */
const CELL_BITS = 18
const cellOf = (key: number): number => key >>> (32 - CELL_BITS)
const bitsOf = (key: number): number => (1 << key) | (1 << (key >> 5)) | (1 << (key >> 10))

export class Anagrams {
  readonly #cells = new Int32Array(1 << CELL_BITS)
  /** By cell, a bit for each letter that one of its words starts with. */
  readonly #firstLetters = new Int32Array(1 << CELL_BITS)
  /** By node, a bit for each letter that comes anywhere after it. */
  readonly lettersAhead: Int32Array

  constructor(readonly graph: WordGraph) {
    this.lettersAhead = graph.children.slice()
    this.#addWordsFrom(graph.root, 0, 0)
  }

  #addWordsFrom(node: GraphNode, key: number, firstLetter: number): void {
    const { marks, children, firstEdge, targets } = this.graph
    if (marks[node] !== NOT_A_WORD) {
      this.#cells[cellOf(key)]! |= bitsOf(key)
      this.#firstLetters[cellOf(key)]! |= firstLetter
    }
    for (let letters = children[node]!, edge = firstEdge[node]!; letters; letters &= letters - 1) {
      const child = targets[edge++]!
      this.#addWordsFrom(child, (key + LETTER_KEYS[lowestBit(letters)]!) | 0, firstLetter || letters & -letters)
      this.lettersAhead[node]! |= this.lettersAhead[child]!
    }
  }

  mayBeWord(key: number): boolean {
    const bits = bitsOf(key)
    return (this.#cells[cellOf(key)]! & bits) === bits
  }

  /** The letters that a word with those of `key` may start with. */
  firstLetters(key: number): number {
    return this.#firstLetters[cellOf(key)]!
  }

  /** The letters, of the codes below `end`, that may make a word with those of `key`. */
  completions(key: number, end: number): number {
    const cells = this.#cells
    let letters = 0
    for (let code = 0; code < end; code++) {
      const longer = (key + LETTER_KEYS[code]!) | 0
      const bits = bitsOf(longer)
      if ((cells[cellOf(longer)]! & bits) === bits) letters |= 1 << code
    }
    return letters
  }

  /** The letters that are in any pair that may. */
  pairCompletions(key: number, end: number): number {
    let letters = 0
    for (let code = 0; code < end; code++) {
      const others = this.completions((key + LETTER_KEYS[code]!) | 0, code + 1)
      if (others) letters |= others | (1 << code)
    }
    return letters
  }
}
