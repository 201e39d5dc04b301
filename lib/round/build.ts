import { join } from 'node:path'
import tailwind from 'tailwindcss'
import type { Plugin } from 'vite'
import viewConfig from '../../layers/wordify/assets/tailwind.config'
import type { Entry } from '../shared/entry'
import { buildView, EAGER_COMPILE, LIB } from '../shared/vite'

// The view's utilities and this folder's are compiled together, as their order decides which of two wins.
const content = [
  ...viewConfig.content.files.map((files) => join(LIB, '../layers/wordify/assets', files)),
  join(import.meta.dirname, '*.vue'),
]

/** With no import, export or top-level name, one file runs as a module and as a classic script. */
const selfContained: Plugin = {
  name: 'self-contained',
  outputOptions: (output) => ({ ...output, format: 'iife' }),
  generateBundle(_, files) {
    for (const file of Object.values(files)) if (file.type === 'chunk') file.code = `${EAGER_COMPILE}\n${file.code}`
  },
}

export default {
  build: () =>
    buildView('round/index.ts', 'round', {
      plugins: [selfContained],
      // Terser would save 4% of the bytes, and nearly double the time to build.
      build: { minify: 'esbuild' },
      css: { postcss: { plugins: [tailwind({ ...viewConfig, content })] } },
    }),
} satisfies Entry
