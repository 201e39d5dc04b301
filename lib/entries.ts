import { copyFileSync, cpSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import tailwind from 'tailwindcss'
import viewTailwind from '../layers/wordify/assets/tailwind.config'
import { DIST, LIB, type Library } from './shared/vite'

export interface BuildEntry {
  libraries?: Library[]
  /** Whether it holds components, whose stylesheet must be compiled first. */
  hasView?: boolean
  /** Writes the files that its sources import. */
  prepare?(): Promise<void>
  /** Writes the files that Vite does not. */
  finish?(): void | Promise<void>
}

/** Vue's defaults for the flags that only its own bundler plugins define. It warns when it has to assume them. */
const VUE_FLAGS = `globalThis.__VUE_OPTIONS_API__ ??= true;
globalThis.__VUE_PROD_DEVTOOLS__ ??= false;
globalThis.__VUE_PROD_HYDRATION_MISMATCH_DETAILS__ ??= false;`

const LOCAL_FOR_DEV_SERVERS = `// Vite's dev server moves a package's .js entry into its cache, away from the worker and the words.
// It serves a .jsx entry, and what that imports, from where they are.
export * from './local.js'
`

// The view's utilities and the round's are compiled together, as their order decides which of two wins.
const ROUND_CONTENT = [
  ...viewTailwind.content.files.map((files) => join(LIB, '../layers/wordify/assets', files)),
  join(LIB, 'round/*.vue'),
]

/** What `npm run build -- <name>` builds. */
export const ENTRIES: Record<string, BuildEntry> = {
  bundle: {
    hasView: true,
    libraries: [
      {
        scripts: { 'wordify.umd': 'bundle/script.ts' },
        format: 'umd',
        notices: 'THIRD-PARTY-LICENSES.md',
      },
    ],
    // Node reads every .js file of this package as an ES module, so `require` is given a twin.
    finish: () => copyFileSync(join(DIST, 'wordify.umd.js'), join(DIST, 'wordify.umd.cjs')),
  },
  es: {
    hasView: true,
    libraries: [
      {
        scripts: { 'wordify.es': 'bundle/index.ts' },
        notices: 'licenses/es.md',
        // The game stays in the one file, and the review's chunk imports from it.
        rollup: { preserveEntrySignatures: 'allow-extension' },
      },
    ],
  },
  viewer: {
    hasView: true,
    libraries: [
      {
        scripts: { viewer: 'viewer/index.ts' },
        notices: 'licenses/viewer.md',
        rollup: { output: { inlineDynamicImports: true } },
      },
    ],
  },
  // With no import, export or top-level name, one file runs as a module and as a classic script.
  round: {
    hasView: true,
    libraries: [
      {
        scripts: { round: 'round/index.ts' },
        format: 'iife',
        notices: 'licenses/round.md',
        css: { postcss: { plugins: [tailwind({ ...viewTailwind, content: ROUND_CONTENT })] } },
      },
    ],
  },
  // These import the host's Vue, where the files for a script tag hold their own, and they share their components.
  bundler: {
    hasView: true,
    libraries: [
      {
        scripts: { 'bundler/wordify': 'bundle/index.ts', 'bundler/viewer': 'viewer/index.ts' },
        notices: 'licenses/bundler.md',
        isReadable: true,
        rollup: {
          external: ['vue'],
          // Vue's compiler imports helpers that a template may not use.
          onwarn: (warning, warn) => warning.code === 'UNUSED_EXTERNAL_IMPORT' || warn(warning),
          output: { chunkFileNames: 'bundler/[name]-[hash].js', intro: VUE_FLAGS },
        },
      },
    ],
  },
  core: { libraries: [{ scripts: { core: 'core/index.ts' }, notices: 'licenses/core.md', isReadable: true }] },
  local: {
    libraries: [
      {
        scripts: { local: 'local/index.ts' },
        notices: 'licenses/local.md',
        // The page takes a few constants from the engine, and must not get the tables that lie beside them.
        rollup: { treeshake: { moduleSideEffects: false } },
      },
      { scripts: { 'local.worker': 'local/worker/index.ts' }, notices: 'licenses/local.worker.md' },
    ],
    finish: () => writeFileSync(join(DIST, 'local.dev.jsx'), LOCAL_FOR_DEV_SERVERS),
  },
  // The word lists and the compiler are slow to load, which the other entries need not wait for.
  engine: {
    prepare: async () => (await import('../scripts/words/wordFiles')).buildWordFiles(),
    libraries: [
      {
        scripts: { engine: 'engine/index.ts' },
        notices: 'licenses/engine.md',
        isReadable: true,
        // Each list lies beside its licence.
        rollup: { output: { chunkFileNames: 'words/[name].js' } },
      },
    ],
  },
  words: {
    async finish() {
      const { buildWordFiles, WORDS_FOLDER } = await import('../scripts/words/wordFiles')
      buildWordFiles()
      cpSync(WORDS_FOLDER, join(DIST, 'words'), { recursive: true })
    },
  },
  types: {
    async finish() {
      const { buildDeclarations } = await import('./shared/declarations')
      await buildDeclarations({ wordify: 'bundle', viewer: 'viewer', core: 'core', local: 'local', engine: 'engine' })
    },
  },
}
