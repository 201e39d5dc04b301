import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'

const pathOf = (url: URL | string): string => (typeof url === 'string' ? url : fileURLToPath(url)).replaceAll('\\', '/')

const LAYER = pathOf(new URL('..', import.meta.url))
const STAND_IN = `${LAYER}build/primevueStandIn.ts`
const COMPONENTS = ['primevue/button', 'primevue/inputtext', 'primevue/textarea']
const OWN_COPY = '?wordify'
/** The computed values behind `data-p`, an attribute that serves only a theme's selectors. */
const THEME_MARKS = /^ {4}data\w*P: function.*?^ {4}},?$/gms

/**
 * Gives the files under `root` their own copies of PrimeVue's Button and InputText, on `primevueStandIn.ts`. Whoever
 * else imports them gets the real ones, as does the layer itself in a dev server.
 */
export function leanPrimeVue(root = LAYER): Plugin {
  return {
    name: 'wordify:lean-primevue',
    apply: 'build',
    enforce: 'pre',
    resolveId(source, importer = '') {
      if (importer.endsWith(OWN_COPY)) return source === 'vue' ? null : STAND_IN
      if (!COMPONENTS.includes(source) || !importer.startsWith(pathOf(root))) return null
      return pathOf(createRequire(import.meta.url).resolve(source)) + OWN_COPY
    },
    transform(code, id) {
      if (!id.endsWith(OWN_COPY)) return null
      const exported = "import { lean } from 'stand-in'\nexport default /* @__PURE__ */ lean(script)"
      return { code: code.replace(THEME_MARKS, '').replace('export { script as default };', exported), map: null }
    },
  }
}
