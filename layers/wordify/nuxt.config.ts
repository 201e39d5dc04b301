import { fileURLToPath } from 'node:url'
import { defineNuxtConfig } from 'nuxt/config'

// Nuxt scans only `app/`, so the layer's stores and composables never become auto-imports of the host.
export default defineNuxtConfig({
  components: [{ path: fileURLToPath(new URL('./components', import.meta.url)), pattern: 'Wordify*.vue' }],
  vite: {
    // Vite's dev server does not look inside a package for what to bundle, and would send each of Lucide's icons by itself.
    optimizeDeps: { include: import.meta.url.includes('/node_modules/') ? ['wordify-ui > @lucide/vue'] : [] },
  },
})
