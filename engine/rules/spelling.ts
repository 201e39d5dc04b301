import { spellingOf } from '../words/spelling'
import type { WordList } from './referee'

/** Whether a word as a person types it may be played: in any case, and with the accents that tiles leave out. */
export function isPlayable(word: string, words: WordList): boolean {
  return words.has(spellingOf(word, { alphabet: words.letters ?? [] }))
}
