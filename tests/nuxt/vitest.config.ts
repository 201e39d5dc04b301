import { defineVitestProject } from '@nuxt/test-utils/config'
import { join } from 'node:path'

const root = join(import.meta.dirname, '../..')

// Apart from the other Vitest projects, as loading it starts Nuxt. PrimeVue runs here with its real internals.
export default defineVitestProject({
  root,
  resolve: { alias: { 'wordify-ui/core': join(root, 'lib/core/index.ts') } },
  test: {
    name: 'nuxt',
    include: ['tests/nuxt/**/*.test.ts'],
    environmentOptions: { nuxt: { rootDir: join(import.meta.dirname, 'host') } },
    setupFiles: ['tests/nuxt/support/setup.ts'],
    // Nuxt starts once for all the files.
    isolate: false,
    maxWorkers: 1,
    testTimeout: 30_000,
    hookTimeout: 120_000,
  },
})
