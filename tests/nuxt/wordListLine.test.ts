import { flushPromises, mount } from '@vue/test-utils'
import { expect, it } from 'vitest'
import { h } from 'vue'
import WordListLine from '../../layers/wordify/features/scores/WordListLine.vue'
import { provideTexts } from '../../layers/wordify/ui/useTexts'

it.each([
  [{ words: 12_000, linesLeftOut: 0 }, 'Words: Ours · 12,000 words'],
  [Promise.resolve({ words: 3, linesLeftOut: 1 }), 'Words: Ours · 3 words · 1 line left out'],
  [
    { words: 3, linesLeftOut: 2, firstLeftOut: ['x', 'e-mail'] },
    'Words: Ours · 3 words · 2 lines left out: “x”, “e-mail”',
  ],
  [Promise.resolve(null), 'Words: Ours'],
])("shows a list's size beside its name: %#", async (size, text) => {
  const view = mount({
    setup() {
      provideTexts(() => ({ locale: 'en', messages: {} }))
      return () => h(WordListLine, { name: 'Ours', size })
    },
  })
  await flushPromises()
  expect(view.text()).toBe(text)
})
