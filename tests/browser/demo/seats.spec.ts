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

test('a rematch is offered to players alone, and stays declined', async ({ page, view, request }) => {
  const { id, seats, watchUrl } = await createGame(request)
  const host = await SocketPlayer.connect(seats[0].websocketUrl)
  await host.request('resignMove')
  await host.close()
  await request.post(`/api/games/${id}/rematch${new URL(seats[0].url).search}`)
  const offer = page.getByText('offers a rematch')
  async function expectNoOffer(url) {
    await page.goto(url)
    await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
    await expect(page.getByRole('link', { name: 'Open the record' })).toBeVisible()
    await expect(offer).toHaveCount(0)
  }

  await expectNoOffer(watchUrl)
  await page.goto(seats[1].url)
  await expect(offer).toBeVisible()
  await button(page, 'No, thanks').tap()
  await expectNoOffer(seats[1].url)
  await expect(view.part('play-again')).toBeVisible()
})
