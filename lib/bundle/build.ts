import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { rollup } from 'rollup'
import type { Entry } from '../shared/entry'
import { PRIVATE_MEMBERS } from '../shared/pruning/privateMembers'
import { prunedLibraries } from '../shared/pruning/prune'
import { shortNames } from '../shared/shortNames'
import { buildView, DIST, EAGER_COMPILE } from '../shared/vite'

const ES_MODULE = 'wordify.es.js'

/** The UMD is the minified module in a wrapper, which spares minifying it again. */
async function writeUmd(): Promise<void> {
  const input = join(DIST, ES_MODULE)
  const load = (): string => readFileSync(input, 'utf8').replace(EAGER_COMPILE, '')
  const wrapped = await rollup({ input, treeshake: false, plugins: [{ name: 'without-banner', load }] })
  const { output } = await wrapped.generate({ format: 'umd', name: 'Wordify', compact: true })
  // Node reads every .js file of this package as an ES module, so `require` is given a twin.
  for (const name of ['wordify.umd.js', 'wordify.umd.cjs']) {
    writeFileSync(join(DIST, name), `${EAGER_COMPILE}\n${output[0].code}`)
  }
}

export default {
  types: 'wordify',
  async build() {
    await buildView('bundle/index.ts', 'wordify', {
      plugins: [prunedLibraries(), shortNames()],
      build: {
        // A second pass doubles the minifier's time, which only this file's limit is worth.
        terserOptions: { compress: { passes: 2 }, mangle: { properties: { regex: PRIVATE_MEMBERS } } },
        license: { fileName: 'THIRD-PARTY-LICENSES.md' },
        lib: { entry: join(import.meta.dirname, 'index.ts'), fileName: () => ES_MODULE, cssFileName: 'wordify-ui' },
      },
    })
    await writeUmd()
  },
} satisfies Entry
