import { defineNuxtPlugin } from 'nuxt/app'
import PrimeVue from 'primevue/config'

export default defineNuxtPlugin({
  name: 'wordify:primevue',
  // After the app's own PrimeVue, if it has one, whose theme must stay as it is.
  enforce: 'post',
  setup({ vueApp }) {
    if (!vueApp.config.globalProperties.$primevue) vueApp.use(PrimeVue, { unstyled: true })
  },
})
