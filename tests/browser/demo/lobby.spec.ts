import AxeBuilder from '@axe-core/playwright'
import { expect, test } from '@playwright/test'

const STORAGE_KEY = 'wordify-demo:recent-games'
const STORED_GAME = {
  id: 'ab12',
  language: 'es',
  seats: ['human', 'bot'],
  tokens: ['cd34', null],
  seat: 0,
  openedAt: 0,
}

const part = (page, name) => page.locator(`[data-part="${name}"]`)
const recentLinks = (page) => page.getByRole('region', { name: 'Recent games' }).getByRole('link')

async function openLobby(page) {
  await page.goto('/')
  await expect(page.getByRole('button', { name: 'Play the computer' })).toBeEnabled()
}

async function createTable(page, choices = {}) {
  const form = page.getByRole('region', { name: 'A table for friends' })
  for (const [group, choice] of Object.entries(choices)) {
    await form.getByRole('group', { name: group, exact: true }).getByRole('button', { name: choice }).click()
  }
  await form.getByRole('button', { name: 'Create the game' }).click()
  const dialog = page.getByRole('dialog', { name: 'Your table is ready' })
  await expect(dialog).toBeVisible()
  return dialog
}

test('starts a game against the computer in one click, and lists it afterwards', async ({ page }) => {
  await openLobby(page)
  await page.getByRole('button', { name: 'Play the computer' }).click()
  await expect(page).toHaveTitle('Your turn · Wordify')
  const gameUrl = page.url()

  await part(page, 'pass').click()
  await part(page, 'confirm').click()
  await expect(part(page, 'move')).toHaveCount(2)

  await page.getByRole('link', { name: 'Back to the lobby' }).click()
  await expect(recentLinks(page)).toHaveText([/Against the computer/])
  await recentLinks(page).click()
  await expect(page).toHaveURL(gameUrl)
  await expect(part(page, 'move')).toHaveCount(2)
})

test("gives a link for each person, and offers the others' only to the browser that made the game", async ({
  page,
  browser,
}) => {
  await openLobby(page)
  const dialog = await createTable(page, { Language: 'Español', Seats: '3', 'Seat 3': 'Computer' })
  await expect(dialog.getByRole('textbox')).toHaveCount(3)
  const guestUrl = await dialog.getByRole('textbox', { name: 'Player 2' }).inputValue()
  await dialog.getByRole('link', { name: 'Open: Player 1' }).click()
  await expect(page.locator('html')).toHaveAttribute('lang', 'es')

  const guest = await browser.newPage()
  await guest.goto(guestUrl)
  await expect(page).toHaveTitle('Tu turno · Wordify')
  await expect(guest).toHaveTitle('Wordify')
  await part(page, 'pass').click()
  await part(page, 'confirm').click()
  await expect(page).toHaveTitle('Wordify')
  await expect(guest).toHaveTitle('Tu turno · Wordify')

  for (const window of [page, guest]) await window.getByRole('button', { name: 'Invitar' }).click()
  await expect(page.getByRole('textbox', { name: 'Jugador 2' })).toHaveValue(guestUrl)
  await expect(guest.getByRole('dialog').getByRole('textbox')).toHaveValue(guestUrl.split('?')[0])
  await guest.close()
})

test("shows the server's refusal", async ({ page }) => {
  await page.route('/api/games', (route) => route.fulfill({ status: 429, json: { message: 'Too many new games.' } }))
  await openLobby(page)
  await page.getByRole('button', { name: 'Play the computer' }).click()
  await expect(page.getByRole('alert')).toHaveText('Too many new games.')
})

for (const [name, stored, kept] of [
  ['broken JSON', '{"version":1,"ga', 0],
  ['one bad entry', JSON.stringify({ version: 1, games: [{ id: 7 }, STORED_GAME] }), 1],
]) {
  test(`survives ${name} in its list of games`, async ({ page }) => {
    await openLobby(page)
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [STORAGE_KEY, stored])
    await openLobby(page)
    await expect(recentLinks(page)).toHaveCount(kept)
    await createTable(page)
    await openLobby(page)
    await expect(recentLinks(page)).toHaveCount(kept + 1)
  })
}

for (const [colorScheme, width] of [
  ['light', 320],
  ['dark', 1280],
]) {
  test(`is accessible and fits ${width} px, in ${colorScheme}`, async ({ page }) => {
    await page.setViewportSize({ width, height: 800 })
    await page.emulateMedia({ colorScheme })
    const violations = async () => {
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)))
      return (await new AxeBuilder({ page }).analyze()).violations
    }

    await openLobby(page)
    const dialog = await createTable(page, { 'Seat 2': 'Computer' })
    expect(await violations()).toEqual([])
    await dialog.getByRole('button', { name: 'Close' }).click()
    await expect(dialog).toBeHidden()
    expect(await violations()).toEqual([])
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
  })
}
