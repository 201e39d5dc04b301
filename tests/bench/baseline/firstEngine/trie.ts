// The first release's trie, kept as the benchmark's yardstick.
/** A trie's node. `NO_NODE` has no children and ends no word, so a failed step needs no special case. */
export type TrieNode = number
export const NO_NODE: TrieNode = 0
export const ROOT: TrieNode = 1

/** Words in flat arrays, 11 bytes a node: an object for each would take hundreds of megabytes for Spanish. */
export class Trie {
  firstChild: Uint32Array
  nextSibling: Uint32Array
  /** The UTF-16 code of the character that leads to each node. */
  character: Uint16Array
  endsWord: Uint8Array

  constructor(words: readonly string[]) {
    const capacity = words.reduce((total, word) => total + word.length, ROOT + 1)
    this.firstChild = new Uint32Array(capacity)
    this.nextSibling = new Uint32Array(capacity)
    this.character = new Uint16Array(capacity)
    this.endsWord = new Uint8Array(capacity)

    let size = ROOT + 1
    for (const word of words) {
      let node = ROOT
      for (let index = 0; index < word.length; index++) {
        const code = word.charCodeAt(index)
        let child = this.#child(node, code)
        if (child === NO_NODE) {
          child = size++
          this.character[child] = code
          this.nextSibling[child] = this.firstChild[node]!
          this.firstChild[node] = child
        }
        node = child
      }
      this.endsWord[node] = 1
    }

    this.firstChild = this.firstChild.slice(0, size)
    this.nextSibling = this.nextSibling.slice(0, size)
    this.character = this.character.slice(0, size)
    this.endsWord = this.endsWord.slice(0, size)
  }

  follow(from: TrieNode, text: string): TrieNode {
    let node = from
    for (let index = 0; index < text.length; index++) node = this.#child(node, text.charCodeAt(index))
    return node
  }

  isWord(node: TrieNode): boolean {
    return this.endsWord[node] === 1
  }

  #child(parent: TrieNode, code: number): TrieNode {
    let node = this.firstChild[parent]!
    while (node !== NO_NODE && this.character[node] !== code) node = this.nextSibling[node]!
    return node
  }
}
