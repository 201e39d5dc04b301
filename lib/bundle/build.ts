import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry } from '../shared/entry'
import { buildView, DIST } from '../shared/vite'

export default {
  types: 'wordify',
  async build() {
    await buildView('bundle/index.ts', 'wordify', {
      build: {
        license: { fileName: 'THIRD-PARTY-LICENSES.md' },
        lib: {
          entry: join(import.meta.dirname, 'index.ts'),
          name: 'Wordify',
          // After the shared 'es'.
          formats: ['umd'],
          fileName: (format) => `wordify.${format}.js`,
          cssFileName: 'wordify-ui',
        },
      },
    })
    // Node reads every .js file of this package as an ES module, so `require` is given a twin.
    copyFileSync(join(DIST, 'wordify.umd.js'), join(DIST, 'wordify.umd.cjs'))
  },
} satisfies Entry
