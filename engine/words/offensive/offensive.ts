// The slurs and obscenities that the computer does not play. A person may: this never makes a word unplayable, so it
// errs towards caution. The lists beside this file are model-labelled.
import type { TileSet } from '../../../core/languages/tileSets'
import type { Language } from '../../../core/languages/languages'
import { spellingOf } from '../spelling'
import { ENGLISH } from './en'
import { SPANISH } from './es'
import { FRENCH } from './fr'
import type { Offences } from './offences'

const OFFENCES: Record<Language, Offences> = { en: ENGLISH, es: SPANISH, fr: FRENCH }

/** Tells whether a spelling is an offensive word, or one of `more`, in any of its forms. */
export function offensiveTest(tileSet: TileSet, more: readonly string[] = []): (spelling: string) => boolean {
  const { roots, words, formsOf, innocent } = OFFENCES[tileSet.language as Language]
  const spellings = (list: readonly string[]): string[] => list.map((word) => spellingOf(word, tileSet))
  const forms = new Set(spellings([...words, ...more]).flatMap((word) => [word, ...formsOf(word)]))
  const exceptions = new Set(spellings(innocent))
  const root = new RegExp(roots.join('|'))
  return (spelling) => (forms.has(spelling) || root.test(spelling)) && !exceptions.has(spelling)
}
