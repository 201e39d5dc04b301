// The first release's lexicon, kept as the benchmark's yardstick.
import type { TileSet } from '../../../../core/languages/tileSets'
import type { WordList } from '../../../../engine/rules/referee'
import { ROOT, Trie } from './trie'

/** A language's words, and the letters that a blank may stand for. */
export interface Lexicon extends WordList {
  trie: Trie
  letters: readonly string[]
}

/** Words are judged by their spelling, so the tiles C and H make the same word as the tile CH. */
export function createLexicon(words: readonly string[], tileSet: TileSet): Lexicon {
  const trie = new Trie(words.map((word) => word.toUpperCase()))
  return { trie, letters: Object.keys(tileSet.values), has: (word) => trie.isWord(trie.follow(ROOT, word)) }
}
