import { gcg } from '../../fixtures/records'
import { expectAccessible, HOST } from '../support/axe'
import { chat, definitions, transcriptAt } from '../support/frames'
import { studyTabs } from '../support/studyTabs'
import { DESKTOP, expect, openGame, PHONE, test } from '../support/table'

test.use(DESKTOP)

// Every layout has the same DOM, and a theme changes only colours: so each state is seen in each layout and each theme.
for (const [layout, viewport, colorScheme] of [
  ['phone', PHONE.viewport, 'light'],
  ['desktop', DESKTOP.viewport, 'dark'],
]) {
  test(`axe finds nothing on a ${layout}, in ${colorScheme}`, async ({ page, view }) => {
    test.slow()
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const after = [chat(1, 'hello'), definitions(1, 'tile', ['a slab'], 2)]
    const server = await openGame(page, { host: HOST, after })
    await view.type('A1', 'czq')
    await expectAccessible(page, 'a draft and a notice')

    const panels = layout === 'desktop' ? [] : ['open-scores', 'open-history', 'open-chat']
    const openers = [...panels, 'exchange', 'pass', 'tiles-remaining'].map((name) => () => view.part(name).click())
    for (const open of [...openers, () => view.square('B1').click(), () => page.keyboard.press('?')]) {
      await open()
      await expectAccessible(page, await page.getByRole('dialog').getAttribute('aria-label'), '[role=dialog]')
      await page.keyboard.press('Escape')
    }

    server.send(transcriptAt('english-two-players').frame)
    await expect(view.part('result')).toBeVisible()
    await expectAccessible(page, 'the result', '[data-part=result]')
    if (layout === 'phone') await page.setViewportSize({ width: 844, height: 390 })
    await view.showMove(3)
    await expectAccessible(page, 'a replay, which a phone shows on its side')
  })
}

const TURNS = ['>ann: ADELORW 8D WORLD +26 26', '>bo: AB - +0 0', '>ann: AE - +0 26', '>bo: ACEHRST - +0 0']

for (const [locale, viewport, colorScheme] of [
  ['en', DESKTOP.viewport, 'light'],
  ['es', PHONE.viewport, 'light'],
  ['fr', DESKTOP.viewport, 'dark'],
]) {
  test(`axe finds nothing on any tab of the study board: ${locale}`, async ({ page }) => {
    await page.setViewportSize(viewport)
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    for await (const tab of studyTabs(page, { gcg: gcg(...TURNS), locale, host: HOST }))
      await expectAccessible(page, tab, 'html', tab === 'moves' ? [] : ['[data-part=board]'])
  })
}

test('the board is a grid with one tab stop and arrow keys, whose squares say what they are', async ({
  page,
  view,
}) => {
  await openGame(page)
  await expect(page.getByRole('grid').getByRole('row')).toHaveCount(15)
  await expect(view.square('A1')).toHaveAccessibleName('A1, triple word TW, empty')
  await expect(view.square('H8')).toHaveAccessibleName('H8, centre star, double word, H, 4 points')
  await view.square('H8').focus()
  for (const [key, square] of Object.entries({ ArrowUp: 'H7', End: 'O7', ArrowRight: 'O7', PageDown: 'O15' })) {
    await page.keyboard.press(key)
    await expect(view.square(square)).toBeFocused()
  }
  await expect(view.part('board').locator('[tabindex="0"]')).toHaveCount(1)
  await page.keyboard.press('Tab')
  await expect(view.part('recall')).toBeFocused()
})

test('a dialog holds the focus and gives it back', async ({ page, view }) => {
  await openGame(page)
  await view.part('pass').focus()
  await page.keyboard.press('Enter')
  await expect(view.part('confirm')).toBeFocused()
  for (const key of [...Array(4).fill('Tab'), ...Array(4).fill('Shift+Tab')]) {
    await page.keyboard.press(key)
    await expect(page.getByRole('dialog').locator(':focus')).toHaveCount(1)
  }
  await page.keyboard.press('Escape')
  await expect(view.part('pass')).toBeFocused()
})

test("the theme follows the device unless it is given, and a host's custom property wins", async ({ page, view }) => {
  const head = '<style>.wordify { --wordify-triple-word: rgb(1, 2, 3) }</style>'
  await openGame(page, { host: { head } })
  const root = page.locator('.wordify')
  const [LIGHT, DARK] = ['rgb(239, 231, 214)', 'rgb(18, 26, 23)']
  await expect(root).toHaveCSS('background-color', LIGHT)
  await page.emulateMedia({ colorScheme: 'dark' })
  await expect(root).toHaveCSS('background-color', DARK)
  await expect(view.square('A1')).toHaveCSS('background-color', 'rgb(1, 2, 3)')
  await openGame(page, { options: { theme: ' Light' } })
  await expect(root).toHaveCSS('background-color', LIGHT)
})

test('in forced colours, tiles, candidates and squares can still be told apart', async ({ page, view }) => {
  await page.emulateMedia({ forcedColors: 'active' })
  await openGame(page)
  await view.type('A2', 'c')
  const kinds = ['[data-square=H8] [data-part=tile]', '[data-candidate]', '[data-square=E1]']
  const colours = await page.evaluate(
    (selectors) => selectors.map((selector) => getComputedStyle(document.querySelector(selector)).backgroundColor),
    kinds,
  )
  expect(new Set(colours).size).toBe(3)
  await expect(view.square('E1')).toHaveCSS('outline-style', 'solid')
  await expect(view.square('A1')).toHaveText('TW')
})
