import Aura from '@primeuix/themes/aura'

export default defineNuxtConfig({
  extends: ['wordify-ui'],
  modules: ['@pinia/nuxt', '@primevue/nuxt-module', '@nuxtjs/tailwindcss'],
  app: { head: { htmlAttrs: { lang: 'es' } } },
  primevue: { options: { ripple: true, theme: { preset: Aura } } },
})
