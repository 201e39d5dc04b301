import { SPANISH_TILES } from '../../../core/languages/tileSets'
import { initialise } from '../support/frames'
import { DESKTOP, expect, openGame, test } from '../support/table'

test.use(DESKTOP)

/** A key as a layout or a lock reports it, which `keyboard.press` cannot always give. */
async function pressAs(page, key) {
  const devtools = await page.context().newCDPSession(page)
  for (const type of ['keyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, key })
}

test('CH, LL, RR, Ñ and dead keys take the real tile before a blank', async ({ page, view }) => {
  const frame = initialise({ rack: ['CH', 'LL', 'RR', 'Ñ', 'Ñ', 'A', '_'] })
  await openGame(page, { frame, options: { tileValues: SPANISH_TILES.values } })
  await view.square('A1').click()
  await page.keyboard.type('chllrr')
  for (const key of ['ñ', 'Dead', 'n', 'Dead', 'á']) await pressAs(page, key)
  await view.expectDraft('_', { A1: 'CH', B1: 'LL', C1: 'RR', D1: 'Ñ', E1: 'Ñ', F1: 'A' })
})

test("keys in the chat box, in the host's page and with Ctrl, Alt or Meta are left alone", async ({ page, view }) => {
  await openGame(page, { host: { body: '<input id="own"><div id="game"></div>' } })
  await page.evaluate(() => {
    window.pressed = []
    addEventListener('keydown', (event) => pressed.push(event), { capture: true })
  })
  await view.square('A1').click()
  await page.keyboard.type('c')
  for (const modifier of ['Control', 'Alt', 'Meta']) await page.keyboard.press(`${modifier}+e`)
  for (const box of [view.part('chat-input'), page.locator('#own')]) {
    await box.pressSequentially('at?s')
    await box.press('Backspace')
    await box.press('Escape')
    await expect(box).toHaveValue('at?')
  }
  await view.expectDraft('ATSER_', { A1: 'C' })
  expect(await page.evaluate(() => pressed.filter((event) => event.defaultPrevented).map(({ key }) => key))).toEqual([
    'c',
  ])
})
