import { fileURLToPath } from 'node:url'
import { defineNuxtConfig } from 'nuxt/config'

// Nuxt scans only `app/`, so the layer's stores and composables never become auto-imports of the host.
export default defineNuxtConfig({
  components: [{ path: fileURLToPath(new URL('./components', import.meta.url)), pattern: 'Wordify*.vue' }],
  hooks: {
    // Nuxt has a page prefetch whatever it might import. The review, the study and a word's hooks wait to be opened.
    'build:manifest'(manifest) {
      for (const chunk of Object.values(manifest)) {
        chunk.dynamicImports &&= chunk.dynamicImports.filter(
          (id) => !['ReviewScreen', 'StudyScreen', 'WordDetails'].includes(manifest[id]?.name ?? ''),
        )
      }
    },
  },
  // Vite's dev server does not look inside a package for what to bundle, and would send each of Lucide's icons by itself.
  vite: { optimizeDeps: { include: import.meta.url.includes('/node_modules/') ? ['wordify-ui > @lucide/vue'] : [] } },
})
