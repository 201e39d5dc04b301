import { createGame } from '../support/practiceGame'
import { DESKTOP, expect, test } from '../support/table'
import { chooseAction } from './support'

test.use(DESKTOP)

const CARD = { light: 'rgb(255, 250, 238)', dark: 'rgb(38, 34, 28)' }
const card = (page) => page.locator('.card').first()

for (const [theme, colorScheme] of [
  ['dark', 'light'],
  ['light', 'dark'],
]) {
  test(`a ${theme} theme on a ${colorScheme} device reaches the lobby, and each page before its end or its scripts arrive`, async ({
    page,
    view,
    request,
    pageErrors,
  }) => {
    await page.emulateMedia({ colorScheme })
    const { seats } = await createGame(request)
    await page.goto('/')
    await expect(card(page)).toHaveCSS('background-color', CARD[colorScheme])
    await page.goto(seats[0].url)
    await expect(view.part('pass')).toBeEnabled()
    await view.chooseInMenu('open-settings')
    for (const name of [new RegExp(theme, 'i'), 'Colour-blind', 'Premium labels']) {
      await view.part('settings').getByText(name).click()
    }
    await page.keyboard.press('Escape')
    await chooseAction(page, 'Back to the lobby')
    await expect(card(page)).toHaveCSS('background-color', CARD[theme])
    await expect(page.locator('.wordify')).toHaveAttribute('data-theme', theme)
    const font = await page.locator('.wordify').evaluate((board) => getComputedStyle(board).fontFamily)
    expect(font).toContain('Liberation Sans')
    await expect(card(page)).toHaveCSS('font-family', font)

    pageErrors.expected = /Failed to load resource/
    await page.route('**/_nuxt/*.js', (route) => route.abort())
    await page.route(/./, async (route) => {
      if (!route.request().isNavigationRequest()) return route.fallback()
      const response = await route.fetch()
      await route.fulfill({ response, body: (await response.text()).split('</main>')[0] })
    })
    await page.reload()
    await expect(card(page)).toHaveCSS('background-color', CARD[theme])
    await page.goto(seats[0].url)
    expect(await page.locator('.wordify').evaluate(({ dataset }) => ({ ...dataset }))).toMatchObject({
      theme,
      colours: 'colourBlind',
      labels: 'off',
    })
  })
}
