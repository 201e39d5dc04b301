import { withoutAccents } from '../../layers/wordify/core/tiles'
import type { WordList } from './referee'

/** Whether a word as a person types it may be played: in any case, and with the accents that tiles leave out. */
export function isPlayable(word: string, words: WordList): boolean {
  const spelling = [...word.trim().toUpperCase().normalize()]
    .map((letter) => (words.letters?.includes(letter) ? letter : withoutAccents(letter)))
    .join('')
  return words.has(spelling.replaceAll('Œ', 'OE').replaceAll('Æ', 'AE'))
}
