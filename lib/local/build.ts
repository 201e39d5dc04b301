import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Entry } from '../shared/entry'
import { buildModule, DIST } from '../shared/vite'

const FOR_DEV_SERVERS = `// Vite's dev server moves a package's .js entry into its cache, away from the worker and the words.
// It serves a .jsx entry, and what that imports, from where they are.
export * from './local.js'
`

export default {
  types: 'local',
  async build() {
    // The page takes a few constants from the engine, and must not get the tables that lie beside them.
    await buildModule('local/index.ts', 'local', {
      build: { rollupOptions: { treeshake: { moduleSideEffects: false } } },
    })
    await buildModule('local/worker/index.ts', 'local.worker')
    writeFileSync(join(DIST, 'local.dev.jsx'), FOR_DEV_SERVERS)
  },
} satisfies Entry
