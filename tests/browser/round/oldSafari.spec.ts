import { expect, SMALL_DESKTOP, test, visit } from './support'

test.use(SMALL_DESKTOP)

test('the game and the menu need neither URL.canParse nor popovers', async ({ page, view, openSite }) => {
  await page.addInitScript(() => {
    delete URL.canParse
    for (const name of ['popover', 'showPopover', 'hidePopover']) delete HTMLElement.prototype[name]
    delete HTMLButtonElement.prototype.popoverTargetElement
  })
  await visit(page, await openSite(), 'north')
  await expect(view.part('pass')).toBeEnabled()
  await view.part('open-more').click()
  await expect(view.part('menu')).toBeVisible()
})

test("the colours follow the device's scheme, unless a theme is chosen", async ({ page, openSite }) => {
  const TEXT = { light: 'rgb(41, 34, 26)', dark: 'rgb(241, 235, 220)' }
  await visit(page, await openSite(), 'north')
  const root = page.locator('.wordify')
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme })
    for (const theme of ['auto', 'light', 'dark']) {
      await root.evaluate((element, chosen) => (element.dataset.theme = chosen), theme)
      await expect(root).toHaveCSS('color', TEXT[theme] ?? TEXT[colorScheme])
    }
  }
})
