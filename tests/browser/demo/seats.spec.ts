import { SocketPlayer } from '../../fixtures/socketPlayer'
import { createGame } from '../support/practiceGame'
import { expect, PHONE, test } from '../support/table'
import { button, viewOf } from '../support/view'
import { chooseAction, openActions } from './support'

const freeSeatsOf = async (request, { id }) => (await (await request.get(`/api/games/${id}`)).json()).freeSeats
const THREE = ['human', 'human', 'human']

async function takeSeat(page, name) {
  await page.getByRole('dialog').getByLabel('Your name').fill(name)
  await page.keyboard.press('Enter')
  await expect(page).toHaveURL(/token=/)
  await expect(viewOf(page).part('shuffle')).toBeEnabled()
}

async function resign({ websocketUrl }) {
  const player = await SocketPlayer.connect(websocketUrl)
  await player.request('resignMove')
  await player.close()
}

test.use(PHONE)
test.beforeEach(({ pageErrors }) => void (pageErrors.expected = /Failed to load resource/))

test('one invitation in two tabs gives one seat', async ({ page, context, request }) => {
  const game = await createGame(request, THREE)
  const second = await context.newPage()
  for (const tab of [page, second]) {
    await tab.goto(game.invitationUrl)
    await expect(tab.getByRole('dialog')).toBeVisible()
  }
  for (const tab of [page, second]) await takeSeat(tab, 'Bo')
  expect([second.url(), await freeSeatsOf(request, game)]).toEqual([page.url(), [2]])
})

test('a seat whose reply was lost is there after a reload', async ({ page, view, request }) => {
  await page.goto((await createGame(request)).invitationUrl)
  await page.route('**/seats', (route) => route.fetch().then(() => route.abort()))
  await page.getByRole('dialog').getByRole('button', { name: 'Take a seat' }).tap()
  await expect(page.getByRole('dialog')).toContainText('The server cannot be reached.')
  await page.reload()
  await expect(view.rackTiles).toHaveCount(7)
})

test('an invitation that is damaged, or has no seat left, says so and offers to watch', async ({ page, request }) => {
  const { id, invitationUrl } = await createGame(request)
  await page.goto(invitationUrl.slice(0, -3))
  await expect(page.getByRole('dialog', { name: 'This invitation is damaged' })).toBeVisible()

  await page.goto(invitationUrl)
  await expect(page.getByRole('dialog')).toBeVisible()
  await request.post(`/api/games/${id}/seats`, { data: { invitation: invitationUrl.split('=')[1] } })
  await page.getByRole('dialog').getByRole('button', { name: 'Take a seat' }).tap()
  const full = page.getByRole('dialog', { name: 'Every seat is taken' })
  await expect(full).toBeVisible()
  await page.reload()
  await full.getByRole('button', { name: 'Watch the game' }).tap()
  await expect(full).toBeHidden()
})

test('"Every seat is taken" gives way once a seat is freed', async ({ page, request }) => {
  const { id, seats, invitationUrl } = await createGame(request)
  await request.post(`/api/games/${id}/seats`, { data: { invitation: invitationUrl.split('=')[1] } })
  await page.goto(invitationUrl)
  await expect(page.getByRole('dialog', { name: 'Every seat is taken' })).toBeVisible()
  await request.post(`/api/games/${id}/free-seat${new URL(seats[0].url).search}`, { data: { seat: 1 } })
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Take a seat' })).toBeVisible()
})

test('one who just watched is still offered the seat', async ({ page, request }) => {
  const { invitationUrl, watchUrl } = await createGame(request)
  await page.goto(invitationUrl)
  await button(page, 'Just watch').tap()
  await page.goto(watchUrl)
  await chooseAction(page, 'Take a seat')
  await takeSeat(page, 'Bo')
})

test('the host invites from a new device, frees the seat and changes name', async ({
  page,
  view,
  request,
  browser,
}) => {
  await page.goto((await createGame(request)).seats[0].url)
  await expect(view.part('pass')).toBeEnabled()
  await expect(view.part('player').last()).toContainText('Waiting for a friend')
  await chooseAction(page, 'Invite')
  const invitation = await page.getByRole('textbox', { name: 'Invitation link' }).inputValue()

  const guest = await browser.newPage(PHONE)
  await guest.goto(invitation)
  await takeSeat(guest, 'Bo')
  const oldLink = guest.url()
  await expect(view.part('player').last()).toContainText('Bo')
  await button(page, 'Free the seat: Bo').tap()
  await button(page, 'Yes, free it').tap()
  await expect(guest.getByRole('heading', { name: 'The host has freed your seat.' })).toBeVisible()
  await guest.reload()
  await expect(guest.getByRole('heading', { name: 'The host has freed your seat.' })).toBeVisible()
  await expect(view.part('player').last()).toContainText('Waiting for a friend')
  await guest.goto(invitation)
  await takeSeat(guest, 'Cy')
  expect((await request.get(oldLink)).status()).toBe(403)

  await button(page, 'Close').tap()
  await chooseAction(page, 'Your name and alerts')
  await page.getByLabel('Your name', { exact: true }).fill('Ana')
  await page.keyboard.press('Enter')
  await expect(viewOf(guest).part('player')).toContainText(['Ana', 'Cy'])
  await guest.close()
})

test('Invite never offers to free a friend who has moved since the page opened', async ({ page, view, request }) => {
  const { seats } = await createGame(request)
  const friend = await SocketPlayer.connect(seats[1].websocketUrl)
  await page.goto(seats[0].url)
  await view.pass()
  await expect(view.part('move')).toHaveCount(1)
  await friend.pass()
  await page.route(/\/api\/games\?ids=/, (route) => route.abort())
  await chooseAction(page, 'Invite')
  await expect(page.getByRole('list', { name: 'Seats' })).toContainText('Player 2')
  await expect(button(page, 'Free the seat: Player 2')).toHaveCount(0)
  await friend.close()
})

test('a game with no other person has no Invite', async ({ page, request }) => {
  await page.goto((await createGame(request, ['human', 'bot'])).seats[0].url)
  await expect(await openActions(page)).toHaveText(['Back to the lobby', 'Change your name'])
})

test('a name typed before the page has loaded is kept', async ({ page }) => {
  let release
  const released = new Promise((resolve) => (release = resolve))
  await page.route('**/_nuxt/*.js', (route) => released.then(() => route.continue()))
  await page.goto('/', { waitUntil: 'commit' })
  await page.getByLabel('Your name').fill('Ana')
  release()
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  await expect(page.getByLabel('Your name')).toHaveValue('Ana')
  await expect.poll(() => page.evaluate(() => document.cookie)).toContain('Ana')
})

test('a freed seat is gone from the lobby, and one retaken elsewhere takes its place', async ({ page, request }) => {
  const { id, seats, invitationUrl } = await createGame(request, THREE)
  const take = async (name) =>
    (await request.post(`/api/games/${id}/seats`, { data: { invitation: invitationUrl.split('=')[1], name } })).json()
  const free = (seat) => request.post(`/api/games/${id}/free-seat${new URL(seats[0].url).search}`, { data: { seat } })
  async function sit({ url }) {
    await page.goto(url)
    await expect(viewOf(page).part('shuffle')).toBeEnabled()
    await page.goto('/health')
  }
  const card = page.getByRole('article')

  await sit(await take('Finn'))
  await free(1)
  await take('Gus')
  await sit(await take('Finn'))
  await page.goto('/')
  await expect(card.getByRole('listitem').filter({ hasText: '(you)' })).toContainText('Finn')

  await free(2)
  await page.reload()
  await expect(card).toContainText('The host has freed your seat.')
  await expect(card).not.toContainText('(you)')
})

test('with storage blocked, a seat comes with a word about its link', async ({ page, view, request, pageErrors }) => {
  // The refusal may be logged, but must be caught.
  pageErrors.expected = /Access is denied/
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied for this document.', 'SecurityError')
        },
      })
    }
  })
  await page.goto((await createGame(request)).invitationUrl)
  await takeSeat(page, 'Bo')
  await expect(view.rackTiles).toHaveCount(7)
  await expect(page.getByText('This browser cannot keep your seat.')).toBeVisible()
  expect(await page.pageErrors()).toEqual([])
})

test('a link may end in a full stop, and an invitation says if it is cut or too late', async ({
  page,
  view,
  request,
}) => {
  const { seats, watchUrl, invitationUrl } = await createGame(request)
  for (const cut of ['?invitation', '?invit']) {
    await page.goto(watchUrl + cut)
    await expect(page.getByRole('dialog', { name: 'This invitation is damaged' })).toBeVisible()
  }
  await resign(seats[0])
  await page.goto(`${invitationUrl}.`)
  await expect(page.getByRole('dialog', { name: 'This game has ended' })).toBeVisible()

  await page.goto(`${seats[0].url}.`)
  await expect(page.getByRole('link', { name: 'Open the record' })).toBeVisible()
  await expect(view.part('player').first()).toHaveAttribute('data-me')
  await expect(view.part('play-again')).toHaveCount(0)
})

test.describe('a rematch', () => {
  async function finishedGame(request) {
    const game = await createGame(request)
    for (const seat of game.seats) await resign(seat)
    return game
  }

  test('is for players alone, and a refusal reaches the other player and every device', async ({
    page,
    view,
    request,
    browser,
  }) => {
    const { seats, watchUrl } = await finishedGame(request)
    await page.goto(seats[0].url)
    await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
    await view.part('play-again').tap()
    await expect(view.part('shuffle')).toBeEnabled()

    const guest = await browser.newPage(PHONE)
    await guest.goto(watchUrl)
    await guest.waitForFunction('window.useNuxtApp?.().isHydrating === false')
    await expect(guest.getByText('rematch')).toHaveCount(0)
    await guest.goto(seats[1].url)
    await expect(guest.getByText('offers a rematch')).toBeVisible()
    await button(guest, 'No, thanks').tap()
    await expect(page.getByRole('heading', { name: 'Player 2 declined the rematch.' })).toBeVisible()
    await page.goto('/')
    await expect(page.getByRole('article').getByText('Player 2 declined the rematch.')).toBeVisible()

    await guest.evaluate(() => localStorage.clear())
    await guest.reload()
    await expect(guest.getByText('You declined the rematch.')).toBeVisible()
    await expect(button(guest, 'Play the rematch')).toHaveCount(0)
    await guest.close()
  })

  test('is not offered once a seat is freed under an open page', async ({ page, view, request }) => {
    const { id, seats, invitationUrl } = await createGame(request)
    await request.post(`/api/games/${id}/seats`, { data: { invitation: invitationUrl.split('=')[1] } })
    await page.goto(seats[0].url)
    await expect(view.part('pass')).toBeEnabled()
    await request.post(`/api/games/${id}/free-seat${new URL(seats[0].url).search}`, { data: { seat: 1 } })
    await resign(seats[0])
    await expect(view.part('result')).toBeVisible()
    await expect(view.part('play-again')).toHaveCount(0)
  })

  test('that only this browser knows as declined can be declined at the table', async ({ page, request }) => {
    const { id, seats } = await finishedGame(request)
    await request.post(`/api/games/${id}/rematch${new URL(seats[0].url).search}`)
    const game = { id, language: 'en', seats: ['human', 'human'], tokens: [null, null], seat: 1, openedAt: 0 }
    const stored = JSON.stringify({ version: 1, games: [{ ...game, hasDeclinedRematch: true }] })
    await page.addInitScript((text) => localStorage.setItem('wordify-demo:recent-games', text), stored)
    await page.goto(seats[1].url)
    await button(page, 'No, thanks').tap()
    await expect(page.getByText('You declined the rematch.')).toBeVisible()
  })

  test('that was offered on another device is listed here, until it is removed', async ({ page, request }) => {
    const { id, seats } = await finishedGame(request)
    await page.goto(seats[0].url)
    await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
    const rematch = await (await request.post(`/api/games/${id}/rematch${new URL(seats[0].url).search}`)).json()
    await page.goto('/')
    const cards = page.getByRole('article')
    await expect(cards).toContainText(['Rematch offered to Player 2', 'Player 2 won'])
    await expect(cards.last()).not.toContainText('No word yet')
    await cards
      .filter({ has: page.locator(`a[href^="/games/${rematch.id}?token="]`) })
      .getByRole('button', { name: /^Remove/ })
      .tap()
    await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).tap()
    await expect(cards).toHaveCount(1)
    await page.goto('/', { waitUntil: 'networkidle' })
    await expect(cards).toHaveCount(1)
    await expect(cards).not.toContainText('rematch')
  })
})
