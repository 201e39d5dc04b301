import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'

const STYLESHEET = join(import.meta.dirname, '../../layers/wordify/assets/generated.css')
const CLASS_SELECTOR = /\.((?:\\2c |\\.|[\w-])*?wf-(?:\\2c |\\.|[\w-])+)/g
const PRIVATE_PROPERTY = /--wf-[\w-]+/g
/** What a script's text may hold between spaces and quotes. */
const WORD = /[^\s"'`]+/g
/** In a selector, or running into the next part of a template. */
const CLASS_IN_A_WORD = /(?<![-:!])wf-[a-z-]+(?![\w[./-])/g
/** The layout tests find lists by these. */
const KEPT = ['wf-scroller', 'wf-overflow-y-auto']

const unescaped = (selector: string): string => selector.replaceAll('\\2c ', ',').replaceAll('\\', '')

/**
 * Numbers the view's private classes and custom properties, in the stylesheet and the scripts alike. The numbers
 * follow from the stylesheet alone, so every entry that it styles gets the same ones.
 */
export function shortNames(): Plugin {
  const short = new Map<string, string>()
  const shortened = (name: string): string => short.get(name) ?? name

  return {
    name: 'short-names',
    buildStart() {
      const css = readFileSync(STYLESHEET, 'utf8')
      const classes = new Set([...css.matchAll(CLASS_SELECTOR)].map(([, name]) => unescaped(name!)))
      for (const name of classes) if (!KEPT.includes(name)) short.set(name, `wf${short.size.toString(36)}`)
      for (const name of new Set(css.match(PRIVATE_PROPERTY))) short.set(name, `--wf${short.size.toString(36)}`)
    },
    transform(code, id) {
      if (id.includes('node_modules')) return null
      const withShortClasses = id.includes('generated.css')
        ? code.replace(CLASS_SELECTOR, (selector, name) => `.${short.get(unescaped(name)) ?? selector.slice(1)}`)
        : code.replace(WORD, (word) => short.get(word) ?? word.replace(CLASS_IN_A_WORD, shortened))
      return withShortClasses.replace(PRIVATE_PROPERTY, shortened)
    },
  }
}
