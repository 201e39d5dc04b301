import type { Inflections } from '../../languageWords'

const ER_ENDINGS = `er e es ons ez ent ais ait ions iez aient ai as a âmes âtes èrent erai eras era erons erez eront
  erais erait erions eriez eraient asse asses ât assions assiez assent ant é ée és ées`.split(/\s+/)

/** Before A or O, a soft G takes an E and a soft C a cedilla. */
function joined(stem: string, ending: string): string {
  return (/^[aâo]/.test(ending) ? stem.replace(/g$/, 'ge').replace(/c$/, 'ç') : stem) + ending
}

function feminineOf(word: string): string {
  return word.endsWith('eur') ? word.replace(/r$/, 'se') : `${word}e`
}

export const INFLECTIONS: Inflections = {
  s: (word) => [word, `${word}s`],
  f: (word) => [word, feminineOf(word)].flatMap((form) => [form, `${form}s`]),
  v: (verb) => ER_ENDINGS.map((ending) => joined(verb.slice(0, -2), ending)),
}
