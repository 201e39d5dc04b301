import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Language } from '../../core/languages/languages'
import { WORDS } from '../../engine/words/languages'
import type { Source } from '../../engine/words/languageWords'

const require = createRequire(import.meta.url)

/** How far down a list of words by frequency they are still everyday words. */
const COMMONEST = 20_000
/** Subtitles are full of names, English words and scraps, which often spell some rare short word. */
const COMMONEST_BY_LENGTH = [0, 0, 1000, 4000, 10_000]

/** Read, not imported: a module would keep its strings for good. */
function packageWords(path: string): string[] {
  return JSON.parse(readFileSync(require.resolve(path), 'utf8'))
}

function commonest(packageName: string): string[] {
  const byFrequency = packageWords(`${packageName}/src/commonWords.json`)
  return byFrequency.filter((word, rank) => rank < (COMMONEST_BY_LENGTH[word.length] ?? COMMONEST))
}

function profanities(entry: string): string[] {
  const { cuss } = require(entry) as { cuss: Record<string, number> }
  return Object.keys(cuss).filter((word) => cuss[word] === 2)
}

/** One of our own lists, which a language need not have. */
function listed(language: Language, name: 'added' | 'removed'): string[] {
  const file = new URL(`../../engine/words/languages/${language}/${name}.txt`, import.meta.url)
  const text = existsSync(file) ? readFileSync(file, 'utf8') : ''
  return (text.replace(/#.*/g, '').match(/\S+/g) ?? []).flatMap((entry) => {
    const [word = '', rule] = entry.split('/')
    if (rule === undefined) return word
    const inflect = WORDS[language].inflections?.[rule]
    if (!inflect) throw new Error(`${language}/${name}.txt has ${entry}, but the language has no such rule.`)
    return inflect(word)
  })
}

/** A language's words from its packages, with our own additions and removals. */
export function sourceOf(language: Language): Source {
  const source = WORDS[language].source({ packageWords, commonest, profanities })
  const removed = new Set(listed(language, 'removed'))
  return { ...source, words: [...source.words, ...listed(language, 'added')].filter((word) => !removed.has(word)) }
}
