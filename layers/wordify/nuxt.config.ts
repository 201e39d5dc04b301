import { fileURLToPath } from 'node:url'
import { defineNuxtConfig } from 'nuxt/config'

/** Unless told, Vite's dev server sends each of Lucide's icons by itself, and reloads the page when it finds `core`. */
const BUNDLED_IN_DEV = ['wordify-ui > @lucide/vue', 'wordify-ui/core']

const FEATURES = 'layers/wordify/features/'

// Nuxt scans only `app/`, so the layer's stores and composables never become auto-imports of the host.
export default defineNuxtConfig({
  components: [{ path: fileURLToPath(new URL('./components', import.meta.url)), pattern: 'Wordify*.vue' }],
  hooks: {
    // Nuxt has a page prefetch whatever it might import. A feature that is imported lazily waits to be opened.
    'build:manifest'(manifest) {
      for (const chunk of Object.values(manifest)) {
        chunk.dynamicImports &&= chunk.dynamicImports.filter((id) => !manifest[id]?.src?.includes(FEATURES))
      }
    },
  },
  vite: { optimizeDeps: { include: import.meta.url.includes('/node_modules/') ? BUNDLED_IN_DEV : [] } },
})
