import { SPANISH_TILES } from '../../../layers/wordify/core/tileSets'
import { initialise, squareOf } from '../support/frames'
import { DESKTOP, expect, openGame, test } from '../support/table'

test.use(DESKTOP)

const openSpanish = (page, rack) =>
  openGame(page, { frame: initialise({ rack }), options: { tileValues: SPANISH_TILES.values } })

/** A key as a layout or a lock reports it, which `keyboard.press` cannot always give. */
async function pressAs(page, key) {
  const devtools = await page.context().newCDPSession(page)
  for (const type of ['keyDown', 'keyUp']) await devtools.send('Input.dispatchKeyEvent', { type, key })
}

test('clicks turn the arrow across, down and off', async ({ page, view }) => {
  await openGame(page)
  for (const direction of ['across', 'down']) {
    await view.square('C3').click()
    await expect(view.square('C3')).toHaveAttribute('data-cursor', direction)
  }
  await view.square('C3').click()
  await page.keyboard.type('c')
  await expect(page.locator('[data-cursor]')).toHaveCount(0)
  await view.expectDraft('CATSER_')
})

test('letters skip played tiles, Backspace takes one back, Escape recalls and Enter submits', async ({
  page,
  view,
}) => {
  const server = await openGame(page)
  await view.square('I6').click({ clickCount: 2 })
  await page.keyboard.type('cart')
  await view.expectDraft('SE_', { I6: 'C', I7: 'A', I9: 'R', I10: 'T' })
  await page.keyboard.press('Backspace')
  await page.keyboard.press('Backspace')
  await view.expectDraft('TSER_', { I6: 'C', I7: 'A' })
  await page.keyboard.press('Escape')
  await view.expectDraft('CATSER_')
  await view.square('G8').click()
  await page.keyboard.type('cs')
  await page.keyboard.press('Enter')
  expect((await server.next('boardMove')).map(({ pos, tile }) => squareOf(pos) + tile.letter)).toEqual(['G8C', 'M8S'])
})

test('a missing letter or Shift uses a blank, and Caps Lock does not', async ({ page, view }) => {
  await openGame(page, { frame: initialise({ rack: 'CAT__ER' }) })
  await view.square('A1').click()
  await pressAs(page, 'C')
  await page.keyboard.press('Shift+A')
  await page.keyboard.type('zq')
  await view.expectDraft('ATER', { A1: 'C', B1: 'a', C1: 'z' })
  await expect(view.part('notice')).toHaveText('You have no Q on your rack.')
})

test("typing past the board's edge loses no tile", async ({ page, view }) => {
  await openGame(page)
  await view.square('N1').click()
  await page.keyboard.type('cats')
  await view.expectDraft('TSER_', { N1: 'C', O1: 'A' })
  await page.keyboard.press('Backspace')
  await view.expectDraft('ATSER_', { N1: 'C' })
})

test('CH, LL, RR, Ñ and dead keys take the real tile before a blank', async ({ page, view }) => {
  await openSpanish(page, ['CH', 'LL', 'RR', 'Ñ', 'Ñ', 'A', '_'])
  await view.square('A1').click()
  await page.keyboard.type('chllrr')
  for (const key of ['ñ', 'Dead', 'n', 'Dead', 'á']) await pressAs(page, key)
  await view.expectDraft('_', { A1: 'CH', B1: 'LL', C1: 'RR', D1: 'Ñ', E1: 'Ñ', F1: 'A' })
})

test("keys in the chat box, in the host's page and with Ctrl, Alt or Meta are left alone", async ({ page, view }) => {
  await openGame(page, { host: { body: '<input id="own"><div id="game"></div>' } })
  await page.evaluate(() => {
    window.taken = []
    addEventListener('keydown', (event) => event.defaultPrevented && taken.push(event.key))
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
  expect(await page.evaluate(() => taken)).toEqual(['c'])
})

test("letters choose in the blank picker, which offers the game's own alphabet", async ({ page, view }) => {
  await openSpanish(page, 'CASO_')
  await view.rackTile('_').click()
  const options = await view.part('blank-picker').locator('[data-letter]').allTextContents()
  expect(options.join(' ')).toBe('A B C CH D E F G H I J L LL M N Ñ O P Q R RR S T U V X Y Z')
  await page.keyboard.type('ch')
  await expect(view.rackTile('_')).toHaveAttribute('data-letter', 'CH')
  await view.rackTile('_').click()
  await page.keyboard.type('c')
  await expect(view.rackTile('_')).toHaveAttribute('data-letter', 'C')
})

test('letters choose in the exchange picker, and Enter confirms', async ({ page, view }) => {
  const server = await openGame(page)
  await view.part('exchange').click()
  await page.keyboard.type('tcr?r')
  await expect(view.part('confirm')).toHaveText('Exchange 3 tiles')
  await page.keyboard.press('Enter')
  expect((await server.next('exchangeMove')).map(({ letter }) => letter)).toEqual(['T', 'C', '_'])
})

test('? lists the keys', async ({ page, view }) => {
  await openGame(page)
  await view.square('A1').click()
  await page.keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Recall every tile')
})
