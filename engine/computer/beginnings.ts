import { childOf, lowestBit, type Code, type GraphNode, type WordGraph } from '../words/graph'
import type { RackIndex, Slots } from './rackIndex'

/** The first beginning, which has no tiles. */
export const NO_BEGINNING = 0

/**
 * Every start of a word that a rack can make alone, shortest first. One lies before an anchor, where it touches
 * nothing, so the same ones serve at every anchor. They are in columns, because the search scans `next` alone.
 */
export interface Beginnings {
  nodes: GraphNode[]
  /** The tiles left on the rack. */
  free: Slots[]
  /** A bit for each letter that both the graph and those tiles allow next. */
  next: number[]
  lengths: number[]
  /** The last letter, and the beginning that is all before it. */
  codes: Code[]
  rest: number[]
  /** Where those of each length start, and last where they all end. */
  firstOfLength: number[]
}

export function beginningsOf(graph: WordGraph, { letters, holding, blanks }: RackIndex, tiles: Slots): Beginnings {
  const found: Beginnings = { nodes: [], free: [], next: [], lengths: [], codes: [], rest: [], firstOfLength: [] }

  function add(node: GraphNode, free: Slots, length: number, code: Code, rest: number): void {
    const next = graph.children[node]! & letters[free]!
    if (!next) return
    found.firstOfLength[length] ??= found.nodes.length
    found.nodes.push(node)
    found.free.push(free)
    found.next.push(next)
    found.lengths.push(length)
    found.codes.push(code)
    found.rest.push(rest)
  }

  add(graph.root, tiles, 0, 0, NO_BEGINNING)
  for (let at = 0; at < found.nodes.length; at++) {
    const free = found.free[at]!
    const length = found.lengths[at]! + 1
    const blank = blanks & free
    for (let next = found.next[at]!; next; next &= next - 1) {
      const code = lowestBit(next)
      const child = childOf(graph, found.nodes[at]!, code)
      const own = holding[code]! & free
      if (own) add(child, free ^ (own & -own), length, code, at)
      if (blank) add(child, free ^ (blank & -blank), length, code, at)
    }
  }
  found.firstOfLength.push(found.nodes.length)
  return found
}
