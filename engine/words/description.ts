import type { WordDescription } from '../../core/game/adviser'
import { glossesOf } from './glosses'
import { nodeAfter, NOT_A_WORD } from './graph'
import type { Lexicon } from './lexicon'
import { encoderFor, spellingOf } from './spelling'

/** A word's hooks and our glosses, however it was typed. It need not be in the list to have hooks. */
export function describeWord(word: string, { graph, tileSet, language }: Lexicon): WordDescription {
  const codes = encoderFor(tileSet)(spellingOf(word, tileSet))
  const isWord = (longer: string): boolean => graph.marks[nodeAfter(graph, graph.root, longer)] !== NOT_A_WORD
  const hooks = (extended: (hook: string) => string): string[] =>
    codes ? tileSet.alphabet.filter((_, code) => isWord(extended(String.fromCharCode(code)))) : []
  return {
    frontHooks: hooks((hook) => hook + codes),
    backHooks: hooks((hook) => codes + hook),
    meanings: glossesOf(word, language).map(({ partOfSpeech, definition }) => ({
      partOfSpeech,
      definition,
    })),
  }
}
