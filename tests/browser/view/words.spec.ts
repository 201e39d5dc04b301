import { SITE, staticSite } from '../support/staticSite'
import { DESKTOP, expect, test } from '../support/table'

test.use(DESKTOP)

test("a local table's dictionary gives hooks, and keeps the newest in view", async ({ context, page, view }) => {
  await staticSite(context, { language: 'en', seats: ['human', 'bot'] })
  await page.goto(SITE)
  await expect(view.part('pass')).toBeEnabled()
  for (const [at, word] of ['at', 'in', 'ear', 'are', 'ail', 'hart'].entries()) {
    await view.part('look-up').fill(word)
    await view.part('look-up').press('Enter')
    await expect(view.part('word-details')).toHaveCount(at + 1)
  }
  await expect(view.part('word-details').last()).toContainText('Before: C')
  await expect(view.part('word-details').last()).toBeInViewport({ ratio: 0.95 })
})
