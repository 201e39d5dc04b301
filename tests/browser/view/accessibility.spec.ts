import AxeBuilder from '@axe-core/playwright'
import { boardMove, chat, definitions, initialise, passMove, transcriptAt } from '../support/frames'
import { settled } from '../support/layout'
import { DESKTOP, expect, openGame, PHONE, test } from '../support/table'

test.use(DESKTOP)

const LAYOUTS = { desktop: DESKTOP.viewport, phone: PHONE.viewport, 'phone on its side': { width: 844, height: 390 } }
const HOST = { body: '<h1 style="position:absolute;left:-999px">Host</h1><div id="game"></div>' }

async function expectAccessible(page, where) {
  await settled(page)
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze()
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`))
  expect.soft(found, where).toEqual([])
}

for (const [layout, viewport] of Object.entries(LAYOUTS)) {
  for (const colorScheme of ['light', 'dark']) {
    test(`axe finds nothing on a ${layout}, in ${colorScheme}`, async ({ page, view }) => {
      test.slow()
      await page.setViewportSize(viewport)
      await page.emulateMedia({ colorScheme })
      const after = [chat(1, 'hello'), definitions(1, 'tile', ['a slab'], 2)]
      const server = await openGame(page, { host: HOST, after })
      await view.type('A1', 'czq')
      await expectAccessible(page, 'a draft and a notice')

      const panels = layout === 'desktop' ? [] : ['open-scores', 'open-history', 'open-chat']
      const openers = [...panels, 'exchange', 'pass', 'tiles-remaining'].map((name) => () => view.part(name).click())
      for (const open of [...openers, () => view.square('B1').click(), () => page.keyboard.press('?')]) {
        await open()
        await expectAccessible(page, await page.getByRole('dialog').getAttribute('aria-label'))
        await page.keyboard.press('Escape')
      }

      server.send(transcriptAt('english-two-players').frame)
      await expect(view.part('result')).toBeVisible()
      await expectAccessible(page, 'the result')
      await view.showMove(3)
      await expectAccessible(page, 'a replay')
    })
  }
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

test('the rack is arranged, and a tile laid, from the keyboard', async ({ page, view }) => {
  await openGame(page)
  await view.rackTile('C').focus()
  for (const key of ['ArrowRight', 'Shift+ArrowRight', 'Shift+ArrowRight']) await page.keyboard.press(key)
  await view.expectDraft('CTSAER_')
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await page.keyboard.press(key)
  await view.expectDraft('CTSER_', { H9: 'A' })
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

test('moves, turns and chat are announced once, and not again after a reconnection', async ({ page }) => {
  await page.clock.install()
  const moves = [boardMove(0, 'H8', 'HELLO'), boardMove(1, 'H9', 'OX', 1)]
  const server = await openGame(page, { frame: initialise({ moves: moves.slice(0, 1) }) })
  const live = page.locator('[aria-live]')
  await expect(live).toHaveText('south’s turn')
  await live.evaluate((region) => {
    window.heard = []
    const hear = (records) => records.forEach(({ addedNodes }) => addedNodes.forEach((n) => heard.push(n.textContent)))
    new MutationObserver(hear).observe(region, { childList: true })
  })
  server.send(moves[1], chat(1, 'go on'))
  await expect(live).toContainText('go on')
  server.greeting = [initialise({ moves }), chat(1, 'go on'), chat(2, 'back?')]
  await server.dropAndReturn()
  await expect
    .poll(() => page.evaluate(() => heard))
    .toEqual(['south played OX for 1 point', 'Your turn', 'south: go on', 'south: back?'])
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

test("the texts follow the page's language, and single ones can be replaced", async ({ page, view }) => {
  const moves = [passMove(0), boardMove(1, 'H8', 'A', 1)]
  const options = { messages: { pass: 'Paso' } }
  await openGame(page, { frame: initialise({ moves }), host: { lang: 'es-MX' }, options })
  await expect(page.locator('.wf-controls button')).toHaveText(['Paso', 'Cambiar', 'Jugar'])
  await expect(page.getByText('south jugó A por 1 punto', { exact: true })).toBeVisible()
  await expect(view.square('A1')).toHaveAccessibleName('A1, triple palabra TP, vacía')
})
