import vue from '@vitejs/plugin-vue'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vite'

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url))

const UNUSED_PRIMEVUE = /^(@primeuix\/styled|@?primevue\/(.+\/style|icons\/spinner|badge|ripple))$/

/** Has Chromium compile the whole script on another thread as it downloads, not piece by piece on the main one. */
const EAGER_COMPILE = '//# allFunctionsCalledOnLoad'

export default defineConfig({
  root: here('.'),
  plugins: [vue()],
  define: { 'process.env.NODE_ENV': '"production"' },
  resolve: { alias: [{ find: UNUSED_PRIMEVUE, replacement: here('primevueStandIn.ts') }] },
  // A page with no charset must still read the bundle right.
  esbuild: { charset: 'ascii' },
  build: {
    outDir: here('../dist'),
    emptyOutDir: true,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    minify: 'terser',
    terserOptions: {
      ecma: 2020,
      compress: { passes: 2 },
      format: { ascii_only: true, comments: false, preamble: EAGER_COMPILE },
    },
    lib: {
      entry: here('index.ts'),
      name: 'Wordify',
      formats: ['umd', 'es'],
      fileName: (format) => `wordify.${format}.js`,
      cssFileName: 'wordify-ui',
    },
  },
})
