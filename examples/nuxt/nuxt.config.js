export default defineNuxtConfig({
  extends: ['wordify-ui'],
})
