import { test as base, expect } from '@playwright/test'
import { emptyState, initialise } from './frames'
import { hostHtml, ORIGIN, serve } from './hostPage'
import { mockServer } from './mockServer'
import { fingerOf, mouseOf, penOf } from './pointers'
import { viewOf } from './view'

export { expect }

export const SOCKET_URL = 'ws://localhost:3299/games/1'
export const DESKTOP = { viewport: { width: 1366, height: 768 } }
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true }

export const INPUTS = [
  { name: 'mouse', device: DESKTOP, pointerOf: mouseOf },
  { name: 'touch', device: PHONE, pointerOf: fingerOf },
  { name: 'pen', device: DESKTOP, pointerOf: penOf },
]

/** Mounts the bundle as `window.game`, on a mock server that greets with `frame`. Events go to `window.events`. */
export async function openGame(
  page,
  { frame = initialise(), options = {}, host = {}, after = [], from, headers } = {},
) {
  const server = await mockServer(page, SOCKET_URL, [frame, ...after])
  const all = { initialState: emptyState(), websocketUrl: SOCKET_URL, gameId: 'one', ...options }
  await serve(
    page,
    {
      '/': `${hostHtml(host)}<script src="/mount.js"></script>`,
      '/mount.js': `window.events = []
      window.options = ${JSON.stringify(all)}
      window.game = Wordify.createWordify('#game', { ...options, onEvent: (event) => events.push(event) })`,
    },
    headers,
  )
  if (from) await page.goto(ORIGIN + from)
  await page.goto(`${ORIGIN}/`)
  if (all.websocketUrl) await synced(page)
  return server
}

export function synced(page) {
  return expect.poll(() => page.evaluate(() => events.some(({ type }) => /turn|gameOver/.test(type)))).toBe(true)
}

/** Every test has the view's hooks, and fails on an error that the page does not catch or logs, unless `expected`. */
export const test = base.extend({
  view: ({ page }, use) => use(viewOf(page)),
  pageErrors: [
    async ({ page }, use) => {
      const errors = []
      page.on('pageerror', (error) => errors.push(error.message))
      page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
      const rule = { expected: /^$/ }
      await use(rule)
      expect(errors.filter((error) => !rule.expected.test(error))).toEqual([])
    },
    { auto: true },
  ],
})
