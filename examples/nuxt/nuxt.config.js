export default defineNuxtConfig({
  extends: ['wordify-ui'],
  runtimeConfig: { public: { gameServer: 'http://localhost:3000' } },
})
