import { computed, inject, onMounted, shallowRef } from 'vue'
import { createTexts, localeOf, type Message, type Messages, type Texts } from '../locales/texts'
import type { Language } from '../../../core/languages/languages'
import { defineContext } from './context'
import { renderingHostKey } from './host'

export interface TextChoices {
  /** A language tag, or `null` for the page's. */
  locale: string | null
  messages: Messages
}

const textsContext = defineContext<Texts>()

/** The texts in the chosen locale, or else the page's. They follow both, wherever they are read. */
export function provideTexts(choices: () => TextChoices): Texts {
  const documentLang = (): string => globalThis.document?.documentElement.lang ?? ''
  const pageLang = shallowRef(inject(renderingHostKey, null)?.lang() ?? documentLang())
  onMounted(() => (pageLang.value = documentLang()))

  const messages = computed(() => choices().messages)
  // A page in a language that has no texts gets English ones, and they must be marked as English.
  const locale = computed(() => choices().locale ?? localeOf(pageLang.value, Object.keys(messages.value).length > 0))
  const current = computed(() => createTexts(locale.value, messages.value))
  const texts: Texts = {
    get locale() {
      return locale.value
    },
    get replacements() {
      return messages.value
    },
    t: (key, values) => current.value.t(key, values),
    from: (wording, key, values) => current.value.from(wording, key, values),
    list: (items) => current.value.list(items),
    ago: (elapsed) => current.value.ago(elapsed),
  }
  textsContext.provide(texts)
  return texts
}

export const useTexts: () => Texts = textsContext.use

/** `t` for a feature's own texts, which then go only into the entries that use the feature. */
export function useWording<Key extends string>(wording: Record<Language, Record<Key, Message>>): Texts<Key>['t'] {
  const texts = useTexts()
  return (key, values) => texts.from(wording, key, values)
}
