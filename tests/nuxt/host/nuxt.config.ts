import { defineNuxtConfig } from 'nuxt/config'

// The app that these tests run in has the layer and nothing else.
export default defineNuxtConfig({
  extends: ['../../../layers/wordify'],
  compatibilityDate: '2026-01-01',
  devtools: { enabled: false },
  telemetry: false,
})
