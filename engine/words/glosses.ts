import type { Language } from '../../core/languages/languages'
import type { Definition } from '../room/events'
import { TILE_SETS } from '../../core/languages/languages'
import { ENGLISH_GLOSSES } from './glosses/en'
import { SPANISH_GLOSSES } from './glosses/es'
import { FRENCH_GLOSSES } from './glosses/fr'
import { spellingOf } from './spelling'

/** Each has a line for each word: the word, a letter for its part of speech, and its gloss. All are model-written. */
const GLOSSES: Record<Language, string> = { en: ENGLISH_GLOSSES, es: SPANISH_GLOSSES, fr: FRENCH_GLOSSES }

const PARTS_OF_SPEECH: Record<string, Record<Language, string>> = {
  n: { en: 'noun', es: 'sustantivo', fr: 'nom' },
  v: { en: 'verb', es: 'verbo', fr: 'verbe' },
  a: { en: 'adjective', es: 'adjetivo', fr: 'adjectif' },
  d: { en: 'adverb', es: 'adverbio', fr: 'adverbe' },
  p: { en: 'preposition', es: 'preposición', fr: 'préposition' },
  c: { en: 'conjunction', es: 'conjunción', fr: 'conjonction' },
  r: { en: 'pronoun', es: 'pronombre', fr: 'pronom' },
  t: { en: 'determiner', es: 'determinante', fr: 'déterminant' },
  i: { en: 'interjection', es: 'interjección', fr: 'interjection' },
}

/** Our own short meaning of a word of two tiles, however it was typed. None for any other word. */
export function glossesOf(word: string, language: Language): Definition[] {
  const spelling = spellingOf(word, TILE_SETS[language])
  return [...GLOSSES[language].matchAll(/^(\S+) (\w) (.+)$/gm)]
    .filter(([, headword]) => headword === spelling)
    .map(([, , part, definition]) => ({
      partOfSpeech: PARTS_OF_SPEECH[part!]![language],
      definition: definition!,
      example: null,
    }))
}
