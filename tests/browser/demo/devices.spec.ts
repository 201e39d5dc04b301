import AxeBuilder from '@axe-core/playwright'
import jsQR from 'jsqr'
import { randomBytes } from 'node:crypto'
import { createGame } from '../support/practiceGame'
import { expect, PHONE, test } from '../support/table'

const STORAGE_KEY = 'wordify-demo:recent-games'

const qrCode = (page) => page.getByRole('img', { name: 'QR code of the link' })
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.games ?? [], STORAGE_KEY)

/** Reads the code from the screen, as a camera would. */
async function scan(page) {
  const picture = await qrCode(page).screenshot({ animations: 'disabled' })
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob())
    const { width, height } = image
    const canvas = new OffscreenCanvas(width, height).getContext('2d')
    canvas.drawImage(image, 0, 0)
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height }
  }, picture.toString('base64'))
  return jsQR(pixels, width, height)?.data
}

async function sitAtNewGame(page, request) {
  const { id, seats } = await createGame(request)
  await page.goto(seats[0].url)
  await expect.poll(async () => (await stored(page))[0]?.id).toBe(id)
  return { id, url: seats[0].url }
}

async function linkFromLobby(page) {
  await page.goto('/')
  await page.getByRole('button', { name: 'Continue on another device' }).click()
  return page.getByRole('textbox', { name: /^Link to your/ }).inputValue()
}

test('a phone gains the seats of a laptop, keeps its own, and tells no server', async ({ page, request, browser }) => {
  const onLaptop = await sitAtNewGame(page, request)
  const link = await linkFromLobby(page)
  await expect(page.getByRole('dialog')).toContainText('This gives your seats away.')
  expect(await scan(page)).toBe(link)
  expect((await new AxeBuilder({ page }).include('[role=dialog]').analyze()).violations).toEqual([])

  const phone = await browser.newPage(PHONE)
  const onPhone = await sitAtNewGame(phone, request)
  await phone.goto(link.slice(0, -10))
  await expect(phone.getByRole('heading')).toContainText('This link is cut short or damaged.')
  expect(await stored(phone)).toHaveLength(1)

  const sent = []
  phone.on('request', (one) => sent.push(one.url().split('#')[0], one.postData()))
  await phone.goto(link)
  await expect(phone.getByRole('heading')).toHaveText('Your game is here')
  await expect(phone).toHaveURL(/\/continue$/)
  expect(sent.join()).not.toContain(new URL(link).hash.slice(4))
  expect((await stored(phone)).map(({ id }) => id)).toEqual([onPhone.id, onLaptop.id])

  await phone.getByRole('link', { name: 'Go to the lobby' }).tap()
  await phone.locator(`a[href^="/games/${onLaptop.id}"]`).first().tap()
  await expect(phone).toHaveURL(onLaptop.url)
  await phone.close()
})

test('an app with no games takes a pasted link', async ({ page, request, view }) => {
  const { url } = (await createGame(request)).seats[0]
  await page.goto('/')
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  const field = page.getByRole('textbox', { name: 'Open a link' })
  await field.fill('my game')
  await field.press('Enter')
  await expect(page.getByText('That is not a link to a game on this site.')).toBeVisible()
  await field.fill(`Here: ${url}.`)
  await field.press('Enter')
  await expect(view.rackTiles).toHaveCount(7)
})

test('too many games for a QR code still give a link', async ({ page }) => {
  const games = Array.from({ length: 200 }, (_, number) => ({
    id: randomBytes(10).toString('hex'),
    language: 'en',
    seats: ['human', 'bot'],
    tokens: [randomBytes(16).toString('hex'), null],
    seat: 0,
    openedAt: 1_772_359_718_000 - number,
  }))
  await page.goto('/health')
  await page.evaluate((entry) => localStorage.setItem(...entry), [STORAGE_KEY, JSON.stringify({ version: 1, games })])
  const link = await linkFromLobby(page)
  await expect(page.getByRole('dialog')).toContainText('too many games for a QR code')
  await expect(qrCode(page)).toHaveCount(0)

  await page.goto('/health')
  await page.evaluate(() => localStorage.clear())
  await page.goto(link)
  await expect(page.getByRole('heading')).toHaveText('Your 200 games are here')
  expect(await stored(page)).toEqual(games)
})

test.describe("a link's preview", () => {
  test.use({ javaScriptEnabled: false })

  test('has the names, as text, and no secret', async ({ page, request }) => {
    const data = { language: 'es', seats: ['human', 'human', 'bot'], names: ['"><b>Ana'] }
    const game = await (await request.post('/api/games', { data })).json()
    const titles = []
    for (const url of [game.invitationUrl, game.watchUrl, game.seats[0].url]) {
      await page.goto(url)
      titles.push(await page.locator('meta[property="og:title"]').getAttribute('content'))
      expect(await page.locator('head').innerHTML()).not.toMatch(/token=|invitation=|[0-9a-f]{32}/)
    }
    const players = 'Una partida con "><b>Ana y Ordenador'
    expect(titles).toEqual([expect.stringMatching(/^"><b>Ana te invita/), players, players])
  })
})
