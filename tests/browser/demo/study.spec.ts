import AxeBuilder from '@axe-core/playwright'
import { readFileSync } from 'node:fs'
import { gcg } from '../../fixtures/records'
import { expect, test } from '../support/table'
import { viewOf } from '../support/view'

const CHART = '15/15/15/15/15/15/15/7CHaRT3/15/15/15/15/15/15/15 AEEIMNO/ 0/20 0 lex CSW21;'
const BOARD = { H8: 'C', I8: 'H', J8: 'a', K8: 'R', L8: 'T' }
const RECORD = gcg('>ann: AEHLLOW 8D HELLO +24 24', '>bo: ACT - +0 0')

test.use({ permissions: ['clipboard-read', 'clipboard-write'], reducedMotion: 'reduce' })

const linkTo = (cgp) => `/study#cgp=${encodeURIComponent(cgp)}`
const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const pick = (page, name, text) =>
  page.locator('[role=dialog] [type=file]').setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) })

/** Presses Share, and opens the link in a browser that has nothing stored. */
async function shareWithFriend(page, browser) {
  await page.evaluate(() => navigator.clipboard.writeText(''))
  await viewOf(page).part('share').click()
  const copied = () => page.evaluate(() => navigator.clipboard.readText())
  await expect.poll(copied).toContain('#')
  const friend = await browser.newPage()
  await friend.goto(await copied())
  return friend
}

test('a position outlives a reload, and Share opens it in another browser', async ({ page, view, browser }) => {
  await page.goto('/')
  await page.getByRole('link', { name: /Study board/ }).click()
  await expect(view.part('study')).toBeVisible()
  await page.goto(linkTo(CHART))
  await view.part('play-suggestion').first().click()
  await expect.poll(view.board).not.toEqual(BOARD)
  const board = await view.board()
  expect(board).toMatchObject(BOARD)
  await expect(page).not.toHaveURL(/AEEIMNO/)
  await page.reload()
  await expect.poll(view.board).toEqual(board)

  const friend = await shareWithFriend(page, browser)
  await expect.poll(viewOf(friend).board).toEqual(board)
  expect(new URL(friend.url()).search).toBe('')
  await friend.close()

  await press(page, 'Tiles and word list')
  await press(page, 'Español')
  await expect(page.getByRole('dialog')).toContainText('Wordify Español')
  await expect.poll(view.board).toEqual({})
  await page.goBack()
  await expect.poll(view.board).toEqual(board)
  await expect(page.getByRole('dialog')).toContainText('Wordify English')
})

test("/record shares a move, takes the visitor's list, and sends a position on", async ({ page, view, browser }) => {
  await page.goto('/record')
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  await page.getByLabel('Or paste the record').fill(CHART)
  await press(page, 'Open')
  await expect.poll(view.board).toEqual(BOARD)
  await page.goBack()
  await page.getByLabel('Or paste the record').fill(RECORD)
  await press(page, 'Open')
  await expect(view.part('player-score')).toHaveText(['24', '0'])
  await page.keyboard.press('ArrowLeft')

  const friend = await shareWithFriend(page, browser)
  await expect(friend).toHaveURL(/\/record\?move=1#/)
  await expect(viewOf(friend).part('player-score')).toHaveText(['24', '0'])
  await friend.close()

  await view.part('explore').click()
  await view.part('rack-input').fill('quiz')
  await expect.poll(() => page.evaluate('history.state.wordifyExplored?.place.cgp')).toContain('QUIZ')
  await page.reload()
  await expect(view.part('rack-input')).toHaveValue('QUIZ')
  await view.part('close-study').click()

  await press(page, 'Word list')
  await pick(page, 'Mine.txt', 'hello\nwallow\nwhale')
  await expect(page.getByRole('dialog')).toContainText('3 words')
  await page.keyboard.press('Escape')
  await view.part('open-review').click()
  await expect(view.part('review')).toContainText('Mine')
})

test('a list from the device is used, remembered, not uploaded, and not lost to a bad one', async ({ page, view }) => {
  const methods = new Set()
  page.on('request', (request) => methods.add(request.method()))
  const dialog = page.getByRole('dialog')
  await page.goto(linkTo(CHART))
  await press(page, 'Tiles and word list')
  await pick(page, 'Our club.txt', 'Meanie\r\nmeaniez\r\naeeimnochart\r\nt-shirt')
  await expect(dialog.getByRole('status')).toHaveText(/Our club\s*3 words, 1 line left out/)
  await pick(page, 'page.html', '<html></html>')
  await expect(dialog.getByRole('alert')).toContainText('page.html cannot be used. It is a web page or JSON.')
  expect((await new AxeBuilder({ page }).include('[role=dialog]').analyze()).violations).toEqual([])
  await page.keyboard.press('Escape')
  await expect(view.part('suggestion').first()).toContainText('AEEIMNOCHaRT')

  await page.reload()
  await view.part('tab-words').click()
  await view.part('finder-pattern').fill('mean*')
  await expect(view.part('found-word')).toHaveText(['MEANIEZ', 'MEANIE'])
  expect([...methods]).toEqual(['GET'])

  await press(page, 'Tiles and word list')
  await press(page, 'Go back to Wordify English')
  await expect(dialog.getByRole('status')).toHaveText('Wordify English')
  await page.keyboard.press('Escape')
  await view.part('finder-pattern').fill('mean*')
  await expect(view.part('found-word').filter({ hasText: 'MEANINGFUL' }).first()).toBeAttached()
  await page.reload()
  await press(page, 'Tiles and word list')
  await expect(dialog.getByRole('status')).toHaveText('Wordify English')
})

test('a list stored in version 1 opens, and one from a later release is owned up to', async ({ page }) => {
  const stored = JSON.parse(readFileSync('tests/fixtures/own-word-list-v1.json', 'utf8'))
  await page.goto('/health')
  await page.evaluate(async (list) => {
    const opening = indexedDB.open('wordify-demo')
    opening.onupgradeneeded = () => {
      const lists = opening.result.createObjectStore('word-lists')
      lists.put({ ...list, bytes: new Uint8Array(list.bytes).buffer }, 'en')
      lists.put({ version: 2 }, 'fr')
    }
    await new Promise((resolve) => (opening.onsuccess = resolve))
  }, stored)
  await page.goto('/study')
  await press(page, 'Tiles and word list')
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/Tuesday\s*2 words/)
  await press(page, 'Français')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('could not be read')
})

test('a reload goes back to an entered game, and other tiles can still be chosen', async ({ page, view }) => {
  const sheet = readFileSync('tests/fixtures/score-sheet-v1.json', 'utf8')
  await page.addInitScript((text) => (localStorage.wordify_scoreSheet ??= text), sheet)
  await page.goto(linkTo(CHART))
  await view.part('tab-game').click()
  await page.reload()
  await expect(view.part('score-sheet')).toBeVisible()
  await view.part('tab-moves').click()
  await expect.poll(view.board).toEqual(BOARD)
  await view.part('tab-game').click()
  await press(page, 'Tiles and word list')
  await press(page, 'Français')
  await expect.poll(view.board).toEqual({})
  await expect(page).toHaveURL(/french/)
})
