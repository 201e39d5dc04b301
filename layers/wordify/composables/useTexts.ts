import { computed, inject, onMounted, shallowRef, type Ref } from 'vue'
import { createTexts, localeOf, type Texts } from '../locales/texts'
import type { Settings } from '../session/options'
import { renderingHostKey } from './host'

/** The texts in the chosen locale, or else the page's. They follow both, wherever they are read. */
export function useTexts(settings: Ref<Settings>): Texts {
  const documentLang = (): string => globalThis.document?.documentElement.lang ?? ''
  const pageLang = shallowRef(inject(renderingHostKey, null)?.lang() ?? documentLang())
  onMounted(() => (pageLang.value = documentLang()))

  const locale = computed(() => settings.value.locale ?? localeOf(pageLang.value))
  const texts = computed(() => createTexts(locale.value, settings.value.messages))
  return {
    get locale() {
      return locale.value
    },
    t: (key, values) => texts.value.t(key, values),
    list: (items) => texts.value.list(items),
    ago: (elapsed) => texts.value.ago(elapsed),
  }
}
