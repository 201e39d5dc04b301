import { DESKTOP, expect, openGame, test } from '../support/table'

test.use(DESKTOP)

test('tiles move with short animations', async ({ page, view }) => {
  await openGame(page)
  const durations = await view.shuffleAnimations()
  expect(durations.length).toBeGreaterThan(1)
  expect(Math.max(...durations)).toBeLessThanOrEqual(250)
})

test('with reduced motion, nothing is animated', async ({ page, view }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openGame(page)
  await view.type('A1', 'c')
  await expect(view.square('A1').locator('[data-candidate]')).toHaveCSS('animation-name', 'none')
  expect(await view.shuffleAnimations()).toEqual([])
})
