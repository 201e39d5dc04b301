import PrimeVue from 'primevue/config'

/** Installs PrimeVue for the first component that needs it. A game's page starts with none, and so without its bytes. */
export function usePrimeVue(): void {
  const { vueApp } = useNuxtApp()
  // Tailwind styles the components. A theme would be worked out and sent again with every page.
  if (!vueApp.config.globalProperties.$primevue) vueApp.use(PrimeVue, { unstyled: true })
}
