import type { LanguageWords } from '../../languageWords'
import { GLOSSES } from './glosses'
import { INFLECTIONS } from './inflections'
import { OFFENCES } from './offences'
import { REFUSALS } from './refusals'

export const es: LanguageWords = {
  source: (read) => ({
    words: read.packageWords('an-array-of-spanish-words'),
    everyday: read.commonest('@zxcvbn-ts/language-es-es'),
    offensive: read.profanities('cuss/es'),
  }),
  notices: [
    'an-array-of-spanish-words/license',
    '@zxcvbn-ts/language-es-es/LICENSE.txt',
    '@zxcvbn-ts/language-es-es/NOTICE.md',
    'cuss/license',
  ],
  inflections: INFLECTIONS,
  offences: OFFENCES,
  glosses: GLOSSES,
  refusals: REFUSALS,
  partsOfSpeech: {
    n: 'sustantivo',
    v: 'verbo',
    a: 'adjetivo',
    d: 'adverbio',
    p: 'preposición',
    c: 'conjunción',
    r: 'pronombre',
    t: 'determinante',
    i: 'interjección',
  },
}
