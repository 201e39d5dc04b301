import type { Inflections } from '../../languageWords'

/** Endings that differ only by an accent are spelt with the same tiles, and stand once. */
const AR_ENDINGS = `ar o as a amos áis an aba abas ábamos abais aban aste asteis aron aré arás ará aremos aréis arán
  aría arías aríamos aríais arían e es emos éis en áramos arais ase ases ásemos aseis asen ares aren ad ando
  ado ada ados adas`.split(/\s+/)

const withPlural = (word: string): string[] => [word, word + (/[aeiouáéó]$/.test(word) ? 's' : 'es')]

/** Before E, a hard C is written QU. */
const joined = (stem: string, ending: string): string =>
  (/^[eé]/.test(ending) ? stem.replace(/c$/, 'qu') : stem) + ending

export const INFLECTIONS: Inflections = {
  s: withPlural,
  f: (word) => [word, word.replace(/o?$/, 'a')].flatMap(withPlural),
  v: (verb) => AR_ENDINGS.map((ending) => joined(verb.slice(0, -2), ending)),
}
