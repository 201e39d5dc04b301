import type { LanguageWords } from '../../languageWords'
import { GLOSSES } from './glosses'
import { INFLECTIONS } from './inflections'
import { OFFENCES } from './offences'
import { REFUSALS } from './refusals'

export const fr: LanguageWords = {
  source: (read) => ({
    words: read.packageWords('an-array-of-french-words'),
    everyday: read.commonest('@zxcvbn-ts/language-fr'),
    offensive: read.profanities('cuss/fr'),
  }),
  notices: [
    'an-array-of-french-words/license',
    '@zxcvbn-ts/language-fr/LICENSE.txt',
    '@zxcvbn-ts/language-fr/NOTICE.md',
    'cuss/license',
  ],
  inflections: INFLECTIONS,
  offences: OFFENCES,
  glosses: GLOSSES,
  refusals: REFUSALS,
  partsOfSpeech: {
    n: 'nom',
    v: 'verbe',
    a: 'adjectif',
    d: 'adverbe',
    p: 'préposition',
    c: 'conjonction',
    r: 'pronom',
    t: 'déterminant',
    i: 'interjection',
  },
}
