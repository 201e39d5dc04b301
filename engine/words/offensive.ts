// The slurs and obscenities that the computer does not play. A person may: this never makes a word unplayable, so it
// errs towards caution. Each language's lists are model-labelled.
import type { TileSet } from '../../core/languages/tileSets'
import { isLanguage } from '../../core/languages/languages'
import { WORDS } from './languages'
import { spellingOf } from './spelling'

/** Tells whether a spelling is an offensive word, or one of `more`, in any of its forms. */
export function offensiveTest(tileSet: TileSet, more: readonly string[] = []): (spelling: string) => boolean {
  if (!isLanguage(tileSet.language)) return () => false
  const { roots, words, formsOf, innocent } = WORDS[tileSet.language].offences
  const spellings = (list: readonly string[]): string[] => list.map((word) => spellingOf(word, tileSet))
  const forms = new Set(spellings([...words, ...more]).flatMap((word) => [word, ...formsOf(word)]))
  const exceptions = new Set(spellings(innocent))
  const root = new RegExp(roots.join('|'))
  return (spelling) => (forms.has(spelling) || root.test(spelling)) && !exceptions.has(spelling)
}
