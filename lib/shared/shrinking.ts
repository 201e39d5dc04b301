// Plugins that take bytes out of the entries that hold the view, and change nothing that it does.
import { createCompoundExpression, createObjectProperty, type DirectiveTransform } from '@vue/compiler-core'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { en } from '../../layers/wordify/locales/en'

/** Icons keep only their shapes, and are drawn by `lucideStandIn.ts`. */
export const leanIcons: Plugin = {
  name: 'lean-icons',
  enforce: 'pre',
  resolveId: (source) => (source === '../createLucideIcon.mjs' ? join(import.meta.dirname, 'lucideStandIn.ts') : null),
  transform(code, id) {
    if (!id.includes('@lucide/vue/dist/esm/icons/')) return null
    return code.replace(/,\s+key: "\w+"/g, '').replace(/^ {2}(name|size|aliases): .*$/gm, '')
  },
}

/** A translation becomes a list, in the order of the English keys. They are too far apart for gzip to share well. */
export const textsWithoutKeys: Plugin = {
  name: 'texts-without-keys',
  enforce: 'pre',
  async load(id) {
    const language = /wordify\/locales\/(?!en)(\w\w)\.ts$/.exec(id)?.[1]
    if (!language) return null
    const texts = (await import(id))[language]
    return `import { en } from './en'
      const texts = ${JSON.stringify(Object.keys(en).map((key) => texts[key]))}
      export const ${language} = Object.fromEntries(Object.keys(en).map((key, index) => [key, texts[index]]))`
  },
}

/** Only Vue's warnings and devtools, which these builds leave out, read a component's name. */
export const withoutComponentNames: Plugin = {
  name: 'without-component-names',
  enforce: 'post',
  transform: (code, id) => (id.includes('.vue') ? code.replace(/^\s*__name: "\w+",$/m, '') : null),
}

/** `v-show` as a style, since it would be the only directive, and so the only need for their machinery. */
export const showByStyle: DirectiveTransform = ({ exp }) => ({
  props: [createObjectProperty('style', createCompoundExpression(['{ display: (', exp!, ') ? null : "none" }']))],
})
