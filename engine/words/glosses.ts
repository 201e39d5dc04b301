import { TILE_SETS, type Language } from '../../core/languages/languages'
import type { WordMeaning } from '../../core/protocol/serverFrames'
import { WORDS } from './languages'
import { spellingOf } from './spelling'

/** Our own short meaning of a word of two tiles, however it was typed. None for any other word or language. */
export function glossesOf(word: string, language: Language | undefined): WordMeaning[] {
  if (!language) return []
  const spelling = spellingOf(word, TILE_SETS[language])
  const { glosses, partsOfSpeech } = WORDS[language]
  return [...glosses.matchAll(/^(\S+) (\w) (.+)$/gm)]
    .filter(([, headword]) => headword === spelling)
    .map(([, , part, definition]) => ({
      partOfSpeech: partsOfSpeech[part!]!,
      definition: definition!,
      example: null,
    }))
}
