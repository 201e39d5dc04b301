// Tells at once that some letters make no word in any order, which is true of most choices of tiles for most squares.
// It is a Bloom filter of each word's key, the sum of an arbitrary number for each letter: it errs only by saying "maybe".
import { lowestBit, NOT_A_WORD, type GraphNode, type WordGraph } from '../words/graph'

/** By a letter's code. Sines have well-mixed bits, and are the same in every run. */
export const LETTER_KEYS = Int32Array.from({ length: 32 }, (_, code) => Math.sin(code + 1) * 2 ** 32)

/** A megabyte. The top of a key chooses a cell, and the bottom three bits in it. */
const CELL_BITS = 18
const cellOf = (key: number): number => key >>> (32 - CELL_BITS)
const bitsOf = (key: number): number => (1 << key) | (1 << (key >> 5)) | (1 << (key >> 10))

export class Anagrams {
  readonly #cells = new Int32Array(1 << CELL_BITS)
  /** By node, a bit for each letter that comes anywhere after it. */
  readonly lettersAhead: Int32Array

  constructor(readonly graph: WordGraph) {
    this.lettersAhead = graph.children.slice()
    this.#addWordsFrom(graph.root, 0)
  }

  #addWordsFrom(node: GraphNode, key: number): void {
    const { marks, children, firstEdge, targets } = this.graph
    if (marks[node] !== NOT_A_WORD) this.#cells[cellOf(key)]! |= bitsOf(key)
    for (let letters = children[node]!, edge = firstEdge[node]!; letters; letters &= letters - 1) {
      const child = targets[edge++]!
      this.#addWordsFrom(child, (key + LETTER_KEYS[lowestBit(letters)]!) | 0)
      this.lettersAhead[node]! |= this.lettersAhead[child]!
    }
  }

  mayBeWord(key: number): boolean {
    const bits = bitsOf(key)
    return (this.#cells[cellOf(key)]! & bits) === bits
  }

  /** Those of `letters` that one or more `blanks` may stand for, to make a word with the letters of `key`. */
  blankLetters(key: number, blanks: number, letters: number): number {
    let found = 0
    for (; letters; letters &= letters - 1) {
      const letter = letters & -letters
      const longer = (key + LETTER_KEYS[lowestBit(letter)]!) | 0
      const others = blanks > 1 ? this.blankLetters(longer, blanks - 1, letters) : this.mayBeWord(longer) ? letter : 0
      if (others) found |= letter | others
    }
    return found
  }
}
