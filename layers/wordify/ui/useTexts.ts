import { computed, inject, onMounted, shallowRef, watch } from 'vue'
import { createNameWarner } from '../../../core/game/unknownNames'
import { textKeys } from '../locales/textKeys'
import { createTexts, localeOf, type Messages, type Texts } from '../locales/texts'
import type { TextSet } from '../locales/textSet'
import { defineContext } from './context'
import { renderingHostKey } from './host'

export interface TextChoices {
  /** A language tag, or `null` for the page's. */
  locale: string | null
  messages: Messages
}

const textsContext = defineContext<Texts>('texts')

/** The texts in the chosen locale, or else the page's. They follow both, wherever they are read. */
export function provideTexts(choices: () => TextChoices): Texts {
  const documentLang = (): string => globalThis.document?.documentElement.lang ?? ''
  const pageLang = shallowRef(inject(renderingHostKey, null)?.lang() ?? documentLang())
  const messages = computed(() => choices().messages)
  // A page in a language that has no texts gets English ones, and they must be marked as English.
  const locale = computed(() => choices().locale ?? localeOf(pageLang.value, Object.keys(messages.value).length > 0))
  onMounted(() => {
    pageLang.value = documentLang()
    watch(messages, createNameWarner('a key of messages', textKeys), { immediate: true })
  })

  const texts = createTexts(
    () => locale.value,
    () => messages.value,
  )
  textsContext.provide(texts)
  return texts
}

/** The game's texts, and with a `set` that feature's too. */
export function useTexts<Key extends string = never>(set?: TextSet<Key>): Texts<Key> {
  const texts = textsContext.use()
  return set ? texts.with(set) : texts
}
