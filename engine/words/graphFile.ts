// A word graph as bytes. It is small with no compression, which a static host may not give a type that it does not know.
//
//   file  = "WDG1", the number of nodes, the number of edges (four bytes each, high byte first), the root node
//   node  = a byte of mark << 5 | number of edges, then its edges
//   edge  = a byte of page << 5 | letter. Page 0 is followed by a node that has not been seen yet. Any other page is
//           followed by two bytes, and leads to node number (page - 1) << 16 | those bytes
//
// Nodes are numbered from 1 in the order in which they begin.
import { childOf, countBits, emptyGraph, lowestBit, type GraphNode, type WordGraph } from './graph'

const SIGNATURE = 0x57444731
const HEADER_BYTES = 12
const MOST_NODES = 7 << 16

export function writeGraph(graph: WordGraph): Uint8Array {
  const { marks, children, targets } = graph
  if (marks.length > MOST_NODES) throw new Error(`A word file holds at most ${MOST_NODES} nodes.`)
  const bytes = Array<number>(HEADER_BYTES).fill(0)
  const numbers = new Int32Array(marks.length)
  let written = 0

  function write(node: GraphNode): void {
    numbers[node] = ++written
    bytes.push((marks[node]! << 5) | countBits(children[node]!))
    for (let letters = children[node]!; letters; letters &= letters - 1) {
      const code = lowestBit(letters)
      const child = childOf(graph, node, code)
      const number = numbers[child]!
      if (number) {
        bytes.push((((number >> 16) + 1) << 5) | code, (number >> 8) & 0xff, number & 0xff)
      } else {
        bytes.push(code)
        write(child)
      }
    }
  }
  write(graph.root)

  const file = Uint8Array.from(bytes)
  const header = new DataView(file.buffer)
  header.setUint32(0, SIGNATURE)
  header.setUint32(4, written)
  header.setUint32(8, targets.length)
  return file
}

export function readGraph(bytes: Uint8Array): WordGraph {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  if (bytes.length < HEADER_BYTES || header.getUint32(0) !== SIGNATURE) throw new Error('This is not a word file.')
  const nodeCount = header.getUint32(4)
  const edgeCount = header.getUint32(8)
  // One edge leads to each node but the root in a byte, and every other edge takes three.
  const length = HEADER_BYTES + nodeCount + 3 * edgeCount - 2 * (nodeCount - 1)
  if (bytes.length !== length) throw new Error(`The word file has ${bytes.length} bytes, and should have ${length}.`)

  const graph = emptyGraph(nodeCount + 1, edgeCount)
  const { marks, children, firstEdge, targets } = graph
  let at = HEADER_BYTES
  let nodes = 0
  let edges = 0

  function read(): GraphNode {
    const node = ++nodes
    const head = bytes[at++]!
    const first = edges
    const end = (edges += head & 31)
    let letters = 0
    for (let edge = first; edge < end; edge++) {
      const label = bytes[at++]!
      const page = label >> 5
      letters |= 1 << (label & 31)
      targets[edge] = page ? ((page - 1) << 16) | (bytes[at++]! << 8) | bytes[at++]! : read()
    }
    marks[node] = head >> 5
    children[node] = letters
    firstEdge[node] = first
    return node
  }
  return { ...graph, root: read() }
}
