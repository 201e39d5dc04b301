import { emptyGraph, NOT_A_WORD, type GraphNode, type Mark, type WordGraph } from './graph'

/** Past the last letter's code. */
const FIRST_MARK = 32

/** A word's codes with its mark after them. A million such strings cost much less than a Map of as many words. */
export function marked(codes: string, mark: Mark): string {
  return codes + String.fromCharCode(FIRST_MARK + mark)
}

/** The smallest graph of some `marked` words, which may come more than once. */
export function buildGraph(words: readonly string[]): WordGraph {
  const sorted = words.toSorted()
  const most = sorted.reduce((total, word) => total + word.length, 2)
  const { marks, children, firstEdge, targets } = emptyGraph(most, most)
  const nodesByHash = new Map<number, GraphNode>()
  let nodes = 1
  let edges = 0

  /** The node with this mark and these children, which is made only if there is none yet. */
  function nodeWith(mark: Mark, letters: number, below: GraphNode[]): GraphNode {
    let hash = letters * 4 + mark
    for (const child of below) hash = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + child
    // Thirty bits stay a small integer, which a Map looks up much faster.
    hash &= 0x3fffffff
    for (let node = nodesByHash.get(hash); node; node = nodesByHash.get(++hash)) {
      const first = firstEdge[node]!
      if (
        marks[node] === mark &&
        children[node] === letters &&
        below.every((child, at) => targets[first + at] === child)
      )
        return node
    }
    marks[nodes] = mark
    children[nodes] = letters
    firstEdge[nodes] = edges
    for (const child of below) targets[edges++] = child
    nodesByHash.set(hash, nodes)
    return nodes++
  }

  /** The node for the words from `start` up to `end`, which share their first `depth` letters. */
  function nodeFor(start: number, end: number, depth: number): GraphNode {
    let next = start
    let mark: Mark = NOT_A_WORD
    const below: GraphNode[] = []
    let letters = 0
    while (next < end) {
      const first = next
      const code = sorted[first]!.charCodeAt(depth)
      while (next < end && sorted[next]!.charCodeAt(depth) === code) next++
      if (code >= FIRST_MARK) {
        mark = (code - FIRST_MARK) as Mark
      } else {
        letters |= 1 << code
        below.push(nodeFor(first, next, depth + 1))
      }
    }
    return nodeWith(mark, letters, below)
  }

  return {
    root: nodeFor(0, sorted.length, 0),
    marks: marks.slice(0, nodes),
    children: children.slice(0, nodes),
    firstEdge: firstEdge.slice(0, nodes),
    targets: targets.slice(0, edges),
  }
}
