import type { TileSet } from '../../core/languages/tileSets'
import { LANGUAGE_INFO, type Language } from '../../core/languages/languages'
import type { WordListSize } from '../../core/game/wordListSize'
import type { WordList } from '../rules/referee'
import { countWords, EVERYDAY, nodeAfter, NOT_A_WORD, type Mark, type WordGraph } from './graph'
import { buildGraph, marked } from './graphBuilder'
import { readGraph } from './graphFile'
import { encoderFor, spellingOf } from './spelling'

/** A named list of words, and the tiles that spell them. Its functions take a word as `spellingOf` gives it. */
export interface Lexicon extends WordList {
  name: string
  tileSet: TileSet
  letters: readonly string[]
  graph: WordGraph
  /** That of our own list, if this is it or stands in its place. */
  language?: Language
  /** Of a club's file: its headings, and the lines that gave no word. */
  leftOut?: Omit<WordListSize, 'words'>
  markOf(spelling: string): Mark
}

export function lexiconOfGraph(graph: WordGraph, tileSet: TileSet, name: string): Lexicon {
  const encode = encoderFor(tileSet)
  function markOf(spelling: string): Mark {
    const codes = encode(spelling)
    return codes ? (graph.marks[nodeAfter(graph, graph.root, codes)] as Mark) : NOT_A_WORD
  }
  return { name, tileSet, letters: tileSet.alphabet, graph, markOf, has: (spelling) => markOf(spelling) !== NOT_A_WORD }
}

/** Our own list for a language, from the file that the build makes. Throws if the bytes are not such a file. */
export function lexiconFromBytes(bytes: Uint8Array, language: Language): Lexicon {
  const { tileSet, wordListName } = LANGUAGE_INFO[language]
  return { ...lexiconOfGraph(readGraph(bytes), tileSet, wordListName), language }
}

/** A lexicon of those of some words, in any case and with any accents, that the tiles can spell. */
export function createLexicon(
  words: readonly string[],
  tileSet: TileSet,
  name = '',
  markOf: (spelling: string) => Mark = () => EVERYDAY,
): Lexicon {
  const encode = encoderFor(tileSet)
  const entries: string[] = []
  for (const word of words) {
    const spelling = spellingOf(word, tileSet)
    const codes = encode(spelling)
    if (codes) entries.push(marked(codes, markOf(spelling)))
  }
  return lexiconOfGraph(buildGraph(entries), tileSet, name)
}

const wordCounts = new WeakMap<WordGraph, number>()

export function sizeOf({ graph, leftOut }: Lexicon): WordListSize {
  const words = wordCounts.get(graph) ?? countWords(graph)
  wordCounts.set(graph, words)
  return { words, linesLeftOut: 0, ...leftOut }
}
