import { join } from 'node:path'
import type { Entry } from '../shared/entry'
import { shortNames } from '../shared/shortNames'
import { buildView, LIB } from '../shared/vite'

/** Vue's defaults for the flags that only its own bundler plugins define. It warns when it has to assume them. */
const VUE_FLAGS = `globalThis.__VUE_OPTIONS_API__ ??= true;
globalThis.__VUE_PROD_DEVTOOLS__ ??= false;
globalThis.__VUE_PROD_HYDRATION_MISMATCH_DETAILS__ ??= false;`

// What `wordify-ui/bundle` and `wordify-ui/viewer` give a bundler. They import the host's Vue, where the files for a
// script tag hold their own, and they share the components that they have in common.
export default {
  build: () =>
    buildView('bundle/index.ts', 'bundler', {
      plugins: [shortNames()],
      build: {
        minify: false,
        lib: {
          entry: { wordify: join(LIB, 'bundle/index.ts'), viewer: join(LIB, 'viewer/index.ts') },
          fileName: (_, name) => `bundler/${name}.js`,
        },
        rollupOptions: {
          external: ['vue'],
          onwarn: (warning, warn) => warning.code === 'UNUSED_EXTERNAL_IMPORT' || warn(warning),
          output: { chunkFileNames: 'bundler/shared.js', intro: VUE_FLAGS },
        },
      },
    }),
} satisfies Entry
