import { defineNuxtPlugin, injectHead, useState } from 'nuxt/app'
import { toValue, type MaybeRefOrGetter } from 'vue'
import { renderingHostKey } from '../../ui/host'

type HeadInput = MaybeRefOrGetter<{ htmlAttrs?: MaybeRefOrGetter<{ lang?: MaybeRefOrGetter<string> }> } | undefined>

/** A browser paints what it has of a page before the rest arrives, so the script runs again as each part is parsed. */
function whileParsing(script: string): string {
  return `{
const parsing = new MutationObserver(() => { ${script} })
parsing.observe(document, { childList: true, subtree: true })
addEventListener('DOMContentLoaded', () => parsing.disconnect())
}`
}

export default defineNuxtPlugin({
  name: 'wordify',
  setup({ vueApp }) {
    const head = injectHead()

    /** The `lang` that the app has declared so far, in its config or through `useHead`. */
    function declaredLang(): string {
      const langs = [...head.entries.values()].map(({ input }) =>
        toValue(toValue(toValue(input as HeadInput)?.htmlAttrs)?.lang),
      )
      return langs.findLast(Boolean) ?? ''
    }

    vueApp.provide(renderingHostKey, {
      // Through the payload, so that the page hydrates in the language that it was rendered in.
      lang: () => useState('wordify-lang', declaredLang).value,
      runBeforePaint(script) {
        // The head keeps one of each script, however many games ask for it.
        if (import.meta.server) head.push({ script: [{ innerHTML: whileParsing(script) }] })
      },
    })
  },
})
