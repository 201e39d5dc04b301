import { runInNewContext } from 'node:vm'
import { afterEach, expect, it, vi } from 'vitest'
import { chosenTheme, themeScript } from 'wordify-ui/core'
import { THEMES } from '../../../layers/wordify/ui/look'

afterEach(() => vi.unstubAllGlobals())

/** What the function gives, and what the script leaves on a page whose own theme is `host`. */
function themesWith(getItem) {
  const localStorage = { getItem }
  const root = { dataset: { theme: 'host' } }
  const document = { querySelectorAll: (selector) => (selector === 'html' ? [root] : []) }
  vi.stubGlobal('localStorage', localStorage)
  runInNewContext(themeScript(), { localStorage, document })
  return [chosenTheme(), root.dataset.theme]
}

it.each(THEMES)('follows a choice of %s', (theme) => {
  const stored = { wordify_settings: JSON.stringify({ version: 1, theme }) }
  expect(themesWith((key) => stored[key])).toEqual([theme, theme])
})

it.each([
  null,
  '{',
  '{"version":1}',
  '{"version":1,"theme":"pink"}',
  '{"version":2,"theme":"dark"}',
  '{"theme":"dark"}',
])('finds no choice in %s', (text) => expect(themesWith(() => text)).toEqual([undefined, 'host']))

it('finds no choice where storage is refused, or on a server', () => {
  expect(chosenTheme()).toBeUndefined()
  const refuse = () => {
    throw new Error('Refused')
  }
  expect(themesWith(refuse)).toEqual([undefined, 'host'])
})
