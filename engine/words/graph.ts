/** What a list says of a spelling. Each mark from `OFFENSIVE` up is a playable word, and each is plainer than the last. */
export type Mark = 0 | 1 | 2 | 3
export const NOT_A_WORD = 0
export const OFFENSIVE = 1
export const ORDINARY = 2
export const EVERYDAY = 3

/** A tile's letter, as its place in the tile set's alphabet. A set of them fits in the bits of one number. */
export type Code = number

/** `NO_NODE` has no children and ends no word, so a failed step needs no special case. */
export type GraphNode = number
export const NO_NODE: GraphNode = 0

/** A list of words as a directed acyclic word graph: a trie in which equal endings are stored once. */
export interface WordGraph {
  root: GraphNode
  marks: Uint8Array
  /** For each node, a bit for each letter that leads on from it. */
  children: Int32Array
  /** Where each node's children begin in `targets`, in the order of their letters. */
  firstEdge: Int32Array
  targets: Int32Array
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555)
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24
}

/** The place of the lowest bit that is set. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

export function childOf({ children, firstEdge, targets }: WordGraph, node: GraphNode, code: Code): GraphNode {
  const letters = children[node]!
  const bit = 1 << code
  return letters & bit ? targets[firstEdge[node]! + countBits(letters & (bit - 1))]! : NO_NODE
}

/** Where some letters lead, given as a string of their codes. */
export function nodeAfter(graph: WordGraph, from: GraphNode, codes: string): GraphNode {
  let node = from
  for (let at = 0; at < codes.length; at++) node = childOf(graph, node, codes.charCodeAt(at))
  return node
}

/** Room for a graph, `NO_NODE` included in `nodes`. */
export function emptyGraph(nodes: number, edges: number): WordGraph {
  return {
    root: NO_NODE,
    marks: new Uint8Array(nodes),
    children: new Int32Array(nodes),
    firstEdge: new Int32Array(nodes),
    targets: new Int32Array(edges),
  }
}

export function countWords({ root, marks, children, firstEdge, targets }: WordGraph): number {
  const counts = new Int32Array(marks.length)
  function wordsFrom(node: GraphNode): number {
    const first = firstEdge[node]!
    return (counts[node] ||= targets
      .subarray(first, first + countBits(children[node]!))
      .reduce((sum, child) => sum + wordsFrom(child), marks[node] === NOT_A_WORD ? 0 : 1))
  }
  return wordsFrom(root)
}
