import { expect, test } from 'vitest'
import { textsIn } from '../../../composables/useTexts'

test("the demo finds a language's texts by its code, and falls back on English", () => {
  expect(['en', 'es', 'fr', 'xx'].map((code) => textsIn(code).play)).toEqual(['Play', 'Jugar', 'Jouer', 'Play'])
})
