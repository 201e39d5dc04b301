import { join } from 'node:path'
import { defineConfig } from 'vitest/config'

// Each is a folder of tests/. `server` runs the built demo, and `compatibility` reads what was built.
const PROJECTS = ['unit', 'simulation', 'server', 'compatibility']

export default defineConfig({
  test: {
    projects: PROJECTS.map((name) => ({
      resolve: { alias: { 'wordify-ui/core': join(import.meta.dirname, 'lib/core/index.ts') } },
      // The unit tests share no state, and loading each file's modules afresh took a quarter of their time.
      test: {
        name,
        isolate: name !== 'unit',
        include: [`tests/${name}/**/*.test.ts`],
        testTimeout: 60_000,
        hookTimeout: 60_000,
      },
    })),
  },
})
