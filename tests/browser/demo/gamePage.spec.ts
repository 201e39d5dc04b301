import { SocketPlayer } from '../../fixtures/socketPlayer'
import { createGame, stateOf } from '../support/practiceGame'
import { DESKTOP, expect, PHONE, test } from '../support/table'
import { viewOf } from '../support/view'
import { chooseAction } from './support'

/** A game four moves in, with some chat, whose second player has left. */
async function gameUnderWay(request, language = 'en') {
  const game = await createGame(request, ['human', 'human'], language)
  const players = await Promise.all(game.seats.map(({ websocketUrl }) => SocketPlayer.connect(websocketUrl)))
  for (const seat of [0, 1, 0, 1]) await players[seat].takeTurn(language)
  await players[1].request('say', { message: 'back soon' })
  await Promise.all(players.map((player) => player.close()))
  return game
}

test.describe('with no JavaScript', () => {
  test.use({ ...DESKTOP, javaScriptEnabled: false })

  test("the server's HTML has the board, the seat's own rack, the scores and the history", async ({
    page,
    request,
  }) => {
    const { seats } = await gameUnderWay(request)
    const view = viewOf(page)
    for (const { url } of seats) {
      await page.goto(url)
      const { rack, placedTiles, players } = await stateOf(page)
      await expect(view.part('board').locator('[data-part=tile]')).toHaveCount(placedTiles.length)
      expect(await view.rack()).toEqual(rack.map(({ letter }) => letter ?? '_'))
      await expect(view.part('player-score')).toHaveText(players.map(({ score }) => String(score)))
      await expect(view.part('move')).toHaveCount(4)
      expect((await view.part('board').boundingBox()).width).toBeGreaterThan(600)
    }
  })
})

for (const [language, device, timezoneId, locale] of [
  ['en', DESKTOP, 'Pacific/Kiritimati', 'ar-EG'],
  ['es', PHONE, 'America/St_Johns', 'de-DE'],
]) {
  test.describe(`in ${timezoneId} and ${locale}`, () => {
    test.use({ ...device, timezoneId, locale })

    // A mismatch is logged as an error, which fails any test.
    test('the page hydrates with no mismatch, and the table does not shift', async ({ page, view, request }) => {
      const { seats } = await gameUnderWay(request, language)
      let release
      const released = new Promise((resolve) => (release = resolve))
      await page.route('**/_nuxt/*.js', (route) => released.then(() => route.continue()))
      await page.clock.install({ time: Date.now() + 3 * 3600_000 })
      await page.goto(seats[0].url, { waitUntil: 'commit' })
      await page.waitForFunction(() => document.readyState !== 'loading')
      const boxes = () =>
        Promise.all(
          ['board', 'rack', 'submit', 'player', 'tiles-remaining'].map((name) => view.part(name).last().boundingBox()),
        )
      const painted = await boxes()
      release()
      await expect(view.part('pass')).toBeEnabled()
      expect(await boxes()).toEqual(painted)
      // The device's clock is three hours fast, which the view allows for.
      await expect(view.part('player').last()).toContainText(/just now|hace un momento/)
    })
  })
}

test.describe('a long chat', () => {
  test.use(DESKTOP)

  test('can be read back to its first line after a reload', async ({ page, view, request }) => {
    const { seats } = await createGame(request, ['human', 'human'], 'en')
    const player = await SocketPlayer.connect(seats[1].websocketUrl)
    for (let line = 1; line <= 130; line++) await player.request('say', { message: `line ${line}` })
    await player.close()
    await page.goto(seats[0].url)
    await expect(view.part('pass')).toBeEnabled()
    await expect(view.part('chat-message').first()).toHaveText(/line 31$/)
    await page.getByRole('button', { name: 'Earlier messages' }).click()
    await expect(view.part('chat-message').first()).toHaveText(/line 1$/)
    await expect(view.part('chat-message').last()).toHaveText(/line 30$/)
    await expect(page.getByRole('button', { name: 'Earlier messages' })).toHaveCount(0)
  })
})

test.describe("inside Nuxt's router", () => {
  test.use(PHONE)

  test.beforeEach(async ({ page, view }) => {
    await page.goto('/')
    await page.getByRole('button', { name: 'Create the game' }).tap()
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).tap()
    await expect(page.getByRole('dialog')).toHaveCount(0)
    await expect(view.part('pass')).toBeEnabled()
  })

  test('Back closes each dialog and keeps the game, and Close leaves no dead step', async ({ page, view }) => {
    const url = page.url()
    await view.part('board').evaluate((board) => (board.dataset.same = ''))
    for (const name of ['Chat', 'Exchange', 'Invite']) {
      for (const close of [() => page.goBack(), () => page.getByRole('button', { name: 'Close' }).tap()]) {
        await (name === 'Invite' ? chooseAction(page, name) : page.getByRole('button', { name, exact: true }).tap())
        await expect(page.getByRole('dialog').getByRole('button', { name: 'Close' })).toBeVisible()
        await close()
        await expect(page.getByRole('dialog')).toHaveCount(0)
        await expect.poll(() => page.evaluate(() => history.state.wordify)).toBeUndefined()
        await expect(page).toHaveURL(url)
      }
    }
    await expect(view.part('board')).toHaveAttribute('data-same')
    await page.goBack()
    await expect(page.getByRole('button', { name: 'Play the computer' })).toBeVisible()
  })

  test('leaving the page closes its socket, and coming back finds the draft', async ({ page, view }) => {
    await view.rackTiles.and(page.locator(':not([data-blank])')).first().tap()
    await view.square('H8').tap()
    const opening = page.waitForEvent('websocket')
    await page.reload()
    const closing = (await opening).waitForEvent('close')
    await chooseAction(page, 'Back to the lobby')
    await closing
    await page.goBack()
    await expect(view.square('H8').locator('[data-candidate]')).toBeVisible()
  })
})

test("leaving a game against the server's computer ends its adviser's worker", async ({ page, view, request }) => {
  await page.goto((await createGame(request, ['human', 'bot'])).seats[0].url)
  await expect(view.part('pass')).toBeEnabled()
  await view.part('hint').click()
  await expect.poll(() => page.workers().length).toBe(1)
  const closing = page.workers()[0].waitForEvent('close')
  await chooseAction(page, 'Back to the lobby')
  await closing
})
