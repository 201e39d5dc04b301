import vue from '@vitejs/plugin-vue'
import { join } from 'node:path'
import { mergeConfig, type InlineConfig, type LibraryFormats, type Rollup } from 'vite'

export const LIB = join(import.meta.dirname, '..')
export const DIST = join(LIB, '../dist')

/** The oldest browsers that the build is for, and that tests/compatibility holds it to. */
export const BROWSER_FLOOR = ['safari16.4', 'chrome111', 'firefox121']

/** Has Chromium compile the whole script on another thread as it downloads, not piece by piece on the main one. */
const EAGER_COMPILE = '//# allFunctionsCalledOnLoad'

/** One run of Vite. */
export interface Library {
  /** Each script's path from dist/, less `.js`, and its source's path from lib/. */
  scripts: Record<string, string>
  /** By default, `es`. */
  format?: LibraryFormats
  /** Where in dist/ the notices of the libraries inside go. */
  notices: string
  /** Leaves the code unminified, for a host's bundler. */
  isReadable?: boolean
  rollup?: Rollup.RollupOptions
  css?: InlineConfig['css']
}

export function libraryConfig({ scripts, format = 'es', notices, isReadable, rollup, css }: Library): InlineConfig {
  return {
    configFile: false,
    root: LIB,
    logLevel: 'warn',
    plugins: [vue()],
    assetsInclude: ['**/*.bin'],
    css,
    define: { 'process.env.NODE_ENV': '"production"' },
    resolve: {
      alias: [
        {
          find: /^(@primevue\/core\/usestyle|@primeuix\/styles\/.+)$/,
          replacement: join(LIB, 'shared/noPrimeVueStyles.ts'),
        },
      ],
    },
    // A page with no charset must still read the script right.
    esbuild: { charset: 'ascii' },
    build: {
      outDir: DIST,
      emptyOutDir: false,
      reportCompressedSize: false,
      target: BROWSER_FLOOR,
      license: { fileName: notices },
      minify: !isReadable && 'terser',
      terserOptions: { ecma: 2020, format: { ascii_only: true, comments: false, preamble: EAGER_COMPILE } },
      cssMinify: 'lightningcss',
      lib: {
        entry: Object.fromEntries(Object.entries(scripts).map(([name, source]) => [name, join(LIB, source)])),
        formats: [format],
        name: 'Wordify',
        fileName: (_, name) => `${name}.js`,
        // Every component names the same stylesheet.
        cssFileName: 'wordify-ui',
      },
      rollupOptions: mergeConfig({ output: { chunkFileNames: 'chunks/[name]-[hash].js' } }, rollup ?? {}),
    },
  }
}
