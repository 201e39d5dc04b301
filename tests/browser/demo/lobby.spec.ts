import { readFileSync } from 'node:fs'
import AxeBuilder from '@axe-core/playwright'
import { SocketPlayer } from '../../fixtures/socketPlayer'
import { createGame } from '../support/practiceGame'
import { expect, PHONE, test } from '../support/table'
import { button, viewOf } from '../support/view'
import { chooseAction, openActions } from './support'

const STORAGE_KEY = 'wordify-demo:recent-games'

const cards = (page) => page.getByRole('article')
const icon = (page) => page.locator('link[rel=icon]')
const tokenOf = (links) => links && new URL(links.url).searchParams.get('token')

async function openLobby(page) {
  await page.goto('/')
  await expect(button(page, 'Play the computer')).toBeEnabled()
}

async function choose(form, choices) {
  for (const [group, choice] of Object.entries(choices)) {
    await form.getByRole('group', { name: group, exact: true }).getByRole('button', { name: choice }).click()
  }
}

test('a game with friends shows its request, survives a failure, and remembers the choices', async ({
  page,
  view,
  pageErrors,
}) => {
  pageErrors.expected = /Failed to load resource/
  await openLobby(page)
  const form = page.getByRole('region', { name: 'Invite friends' })
  await page.getByLabel('Your name').fill('<b>Ana</b>')
  await choose(form, { Friends: '2', Computers: '1', Level: 'Club' })
  // Earlier releases chose the game's language apart from the page's.
  const [cookie] = await page.context().cookies()
  const choices = { ...JSON.parse(decodeURIComponent(cookie.value)), language: 'fr', locale: 'en' }
  await page.context().addCookies([{ ...cookie, value: encodeURIComponent(JSON.stringify(choices)) }])
  await openLobby(page)
  await expect(button(page, 'Français')).toHaveAttribute('aria-pressed', 'true')

  const hung = new Promise((resolve) => page.route('/api/games', resolve, { times: 1 }))
  await button(page, 'Create the game').click()
  await expect(button(page, 'Create the game')).toHaveAttribute('aria-busy', 'true')
  await (await hung).abort()
  await expect(page.getByRole('alert')).toContainText('The server cannot be reached.')
  const refusal = { status: 429, json: { message: 'Too many new games.' } }
  await page.route('/api/games', (route) => route.fulfill(refusal), { times: 1 })
  await button(page, 'Try again').click()
  await expect(page.getByRole('alert')).toContainText('Too many new games.')

  await page.route(/api\/games\/\w+\?/, (route) => route.abort(), { times: 1 })
  await button(page, 'Try again').click()
  await expect(page.getByRole('heading', { name: 'The server cannot be reached.' })).toBeVisible()
  await button(page, 'Try again').click()
  await expect(view.part('player')).toContainText(['<b>Ana</b>', /./, /./, 'Ordinateur'])
  await expect(page).toHaveTitle('À vous de jouer · Wordify')
  await expect(icon(page)).toHaveAttribute('href', '/favicon-turn.svg')
  const gameUrl = page.url().replace(/&invite$/, '')

  await openLobby(page)
  await expect(form.getByRole('button', { pressed: true })).toHaveText(['2', '1', 'Club'])
  await expect(page.getByLabel('Your name')).toHaveValue('<b>Ana</b>')
  await expect(page).toHaveTitle('(1) Your turn · Wordify')
  await cards(page).click()
  await expect(page).toHaveURL(gameUrl)
})

test('friends share one link, play to the end and have a rematch', async ({ page, view, browser }) => {
  await openLobby(page)
  await page.getByLabel('Your name').fill('Ana')
  await button(page, 'Create the game').dblclick({ delay: 100 })
  const dialog = page.getByRole('dialog', { name: 'Your table is ready' })
  await expect(dialog).toContainText('This link only works on this computer.')
  const invitation = await dialog.getByRole('textbox').inputValue()
  await page.goBack()
  await expect(dialog).toBeHidden()
  await chooseAction(page, 'Invite')
  await button(page.getByRole('dialog', { name: 'Invite' }), 'Close').click()
  await expect(page).not.toHaveURL(/invite$/)
  const hostUrl = page.url()

  const guest = await browser.newPage(PHONE)
  await guest.goto(invitation)
  await guest.getByRole('dialog', { name: 'Ana invites you to play' }).getByLabel('Your name').fill('Bo')
  await guest.keyboard.press('Enter')
  await expect(guest).toHaveURL(/token=/)
  await expect(view.part('player')).toContainText(['Ana', 'Bo'])
  const guestUrl = guest.url()
  await guest.goto(invitation)
  await expect(guest).toHaveURL(guestUrl)

  // The friend's own link, opened by the host, leaves the host's row alone.
  await page.goto(guestUrl)
  await expect(view.part('shuffle')).toBeEnabled()
  await page.goto(invitation)
  await expect(page).toHaveURL(hostUrl)
  await view.pass()
  await expect(icon(page)).toHaveAttribute('href', '/favicon.svg')
  await chooseAction(page, 'Back to the lobby')
  await expect(cards(page)).toHaveText([/Bo to play.*Ana.*\(you\).*Bo/s])
  await viewOf(guest).pass()
  await cards(page).getByRole('link', { name: 'Your turn' }).click()
  await view.pass()
  await viewOf(guest).pass()

  await view.part('play-again').click()
  await expect(view.part('player')).toContainText(['Bo', 'Ana'])
  await expect(guest.getByText('Ana offers a rematch.')).toBeVisible()
  await expect(viewOf(guest).part('play-again')).toHaveCount(0)
  await button(guest, 'Play the rematch').tap()
  await expect(guest).toHaveTitle('Your turn · Wordify')

  await guest.evaluate(() => localStorage.clear())
  await guest.goto(invitation)
  await expect(viewOf(guest).part('board')).toBeVisible()
  await expect(viewOf(guest).rackTiles).toHaveCount(0)
  await button(guest, 'Watch the game').click()
  await expect(await openActions(guest)).toHaveText(['Back to the lobby', 'Invite'])
  await guest.close()

  await chooseAction(page, 'Back to the lobby')
  await cards(page).last().getByRole('link', { name: 'Review' }).click()
  await expect(page).toHaveURL(/record\?game=/)
  await expect(view.part('move')).toHaveCount(4)
})

test("keeps every game that version 1 stored, and its friends' links, until one is removed", async ({
  page,
  request,
}) => {
  const { id, seats } = await createGame(request)
  const entry = { language: 'en', seats: ['human', 'human'], tokens: seats.map(tokenOf), seat: 0, openedAt: 0 }
  const newer = Array.from({ length: 29 }, (_, index) => ({ ...entry, id: `a${index}` }))
  await openLobby(page)
  const stored = JSON.stringify({ version: 1, games: [{ id: 7 }, ...newer, { ...entry, id }] })
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [STORAGE_KEY, stored])
  await page.goto((await createGame(request)).watchUrl)
  await chooseAction(page, 'Back to the lobby')
  await expect(button(page, 'Show all 31 games')).toBeVisible()
  await expect(cards(page).last()).toContainText('There is no such game.')

  await cards(page).last().getByRole('button', { name: 'Remove' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
  await expect(button(page, 'Show all 30 games')).toBeVisible()
  await expect(page).toHaveURL('/')

  await cards(page).first().getByRole('link', { name: 'Your turn' }).click()
  await expect(page).toHaveURL(seats[0].url)
  await chooseAction(page, 'Invite')
  await expect(page.getByRole('textbox', { name: 'Link to the seat of Player 2' })).toHaveValue(seats[1].url)
})

test('the computer plays on this device, and each game is listed, resumed and removed', async ({ page, view }) => {
  await page.route('/api/**', (route) => route.abort())
  await openLobby(page)
  await page.evaluate(() => (Math.random = () => 0))
  await page.getByLabel('Your name').fill('Ana')
  await choose(page, { Level: 'Club' })
  await button(page, 'Play the computer').click()
  await view.pass()
  await expect(view.part('move')).toHaveCount(2)
  await chooseAction(page, 'Back to the lobby')
  await button(page, 'Play the computer').click()
  await expect(view.part('pass')).toBeEnabled()
  await expect(view.part('move')).toHaveCount(0)
  await chooseAction(page, 'Back to the lobby')
  await expect(cards(page)).toHaveText(Array(2).fill(/Your turn.*Ana.*Computer.*On this device.*Club/s))

  await cards(page).first().getByRole('button', { name: 'Remove' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
  await expect(cards(page)).toHaveCount(1)
  await page.reload()
  await cards(page).click()
  await expect(view.part('move')).toHaveCount(2)
})

test('with no server, names the games out of reach and resumes one that version 1 saved', async ({
  page,
  view,
  request,
  pageErrors,
}) => {
  pageErrors.expected = /Failed to load resource/
  await page.goto((await createGame(request)).seats[0].url)
  await expect(view.part('pass')).toBeEnabled()
  await page.evaluate(
    async (record) => {
      const opening = indexedDB.open('wordify-local')
      opening.onupgradeneeded = () => opening.result.createObjectStore('games').put(record, 'local/en/human:/easy:')
      await new Promise((resolve) => (opening.onsuccess = resolve))
    },
    JSON.parse(readFileSync('tests/fixtures/local-game-v1.json', 'utf8')),
  )
  await page.route(/api\/games/, (route) => route.abort())
  await openLobby(page)
  await expect(cards(page)).toHaveText([/Your turn.*On this device/s, /Cannot be reached/])
  await cards(page).first().click()
  await expect(view.part('move')).toHaveCount(6)
})

test('a rematch comes first however old its game, is not for watchers, and can be declined', async ({
  page,
  request,
}) => {
  const { id, seats } = await createGame(request)
  const friend = await SocketPlayer.connect(seats[1].websocketUrl)
  await friend.request('resignMove')
  await friend.close()
  await request.post(`/api/games/${id}/rematch?token=${tokenOf(seats[1])}`)
  const entry = { language: 'en', seats: ['human', 'human'], tokens: seats.map(tokenOf), seat: 0, hasEnded: true }
  const newer = Array.from({ length: 8 }, (_, index) => ({ ...entry, id: `a${index}`, openedAt: 1 }))
  async function openWith(games) {
    await page.evaluate(
      ([key, games]) => (localStorage[key] = JSON.stringify({ version: 1, games })),
      [STORAGE_KEY, games],
    )
    await openLobby(page)
  }
  await openLobby(page)
  await openWith([{ ...entry, id, openedAt: 0, seat: null }])
  await expect(cards(page)).toContainText('won')
  await expect(cards(page)).not.toContainText('rematch')

  await openWith([...newer, { ...entry, id, openedAt: 0 }])
  await expect(cards(page).first()).toContainText('offers a rematch')
  await button(page, 'No, thanks').click()
  await expect(page.getByText('offers a rematch')).toHaveCount(0)
  await page.reload()
  await button(page, 'Show all 9 games').click()
  await expect(cards(page).last()).toContainText('You won')
  await expect(cards(page).last()).not.toContainText('rematch')
})

test('games come first, move nothing as they arrive, and leave a new game within a press', async ({
  page,
  view,
  request,
}) => {
  const { id, seats } = await createGame(request)
  const friend = await SocketPlayer.connect(seats[0].websocketUrl)
  await friend.takeTurn()
  await friend.close()
  const entry = { language: 'en', seats: ['human', 'human'], tokens: [], seat: null, openedAt: 0 }
  const games = [id, 'a1', 'a2', 'a3', 'a4'].map((id) => ({ ...entry, id }))
  await page.addInitScript(
    ([key, games]) => (localStorage[key] = JSON.stringify({ version: 1, games })),
    [STORAGE_KEY, games],
  )
  await page.setViewportSize({ width: 390, height: 844 })
  await openLobby(page)
  await expect(cards(page).first()).toContainText(/Watching.*Last word: [A-Z]+ \+\d+ · now/s)
  await expect(cards(page).first()).toBeInViewport({ ratio: 1 })

  const form = page.getByRole('region', { name: 'Invite friends' })
  const place = await form.boundingBox()
  await page.route('**/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }))
  await page.reload()
  await expect(cards(page)).toHaveCount(0)
  expect(await form.boundingBox()).toEqual(place)
  await page.unrouteAll()
  await openLobby(page)

  await page.getByRole('link', { name: 'Invite friends' }).click()
  await expect(button(page, 'Create the game')).toBeInViewport({ ratio: 1 })
  await page.goBack()
  await expect(button(page, 'Computer · Casual')).toBeInViewport({ ratio: 1 })
  await page.evaluate(() => (Math.random = () => 0.9))
  await button(page, 'Computer · Casual').click()
  await expect(view.part('player')).toContainText(['Computer', /You(?!.*you)/s])
  await expect(view.part('move')).toHaveCount(1)
  await chooseAction(page, 'Back to the lobby')
  await expect(cards(page).first()).toContainText(/Computer\d+\s*You\s*0.*On this device.*Last word: [A-Z]+/s)
})

test('one picker sets the language of the page and of a new game', async ({ page }) => {
  await openLobby(page)
  await button(page, 'Español').click()
  await button(page, 'Jugar contra el ordenador').click()
  await expect(page).toHaveURL(/language=es/)
})

test('the local table plays on with no network, and comes back after a reload', async ({
  page,
  view,
  context,
  pageErrors,
}) => {
  // What the lobby fetches ahead may still be on its way.
  pageErrors.expected = /ERR_INTERNET_DISCONNECTED/
  await openLobby(page)
  await page.getByRole('link', { name: 'Pass one device round' }).click()
  await choose(page.getByRole('region', { name: 'Pass one device round' }), { 'Seat 2': 'Computer' })
  await page.getByLabel('Name in seat 1').fill('Ana')
  await button(page, 'Play').click()
  await view.pass()
  await expect(view.part('move')).toHaveCount(2)
  await context.setOffline(true)
  await view.pass()
  await expect(view.part('move')).toHaveCount(4)
  await context.setOffline(false)
  await page.reload()
  await expect(view.part('player')).toContainText(['Ana', 'Computer'])
  await expect(view.part('move')).toHaveCount(4)
})

for (const [colorScheme, locale, width, createLabel] of [
  ['light', 'es-MX', 320, 'Crear la partida'],
  ['dark', 'fr', 1280, 'Créer la partie'],
]) {
  test.describe(`in ${locale}, ${colorScheme}, at ${width} px`, () => {
    test.use({ colorScheme, locale, viewport: { width, height: 800 }, reducedMotion: 'reduce' })

    test('the lobby is accessible, and fits with text of twice the size', async ({ page }) => {
      const violationsIn = async (part) => (await new AxeBuilder({ page }).include(part).analyze()).violations
      await page.addInitScript((key) => (localStorage[key] ??= '{"version":1,"ga'), STORAGE_KEY)
      await page.goto('/')
      await button(page, createLabel).click()
      await expect(page.getByRole('dialog')).toBeVisible()
      expect(await violationsIn('[role=dialog]')).toEqual([])

      await page.goto('/')
      await expect(cards(page).getByRole('listitem')).toHaveCount(2)
      expect(await violationsIn('html')).toEqual([])
      // Some browsers enlarge all text, even the logo's, whose size is not in rem.
      await page.addStyleTag({ content: 'html { font-size: 200% } h1 .ivory-tile { font-size: 200% }' })
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width)
      await expect(page.locator('h1 .ivory-tile').first()).toBeInViewport({ ratio: 1 })
      await expect(page.locator('h1 .ivory-tile').last()).toBeInViewport({ ratio: 1 })
    })
  })
}

test('the six levels make even rows, in each language', async ({ page }) => {
  await page.goto('/')
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  for (const [language, level] of Object.entries({ English: 'Level', Español: 'Nivel', Français: 'Niveau' })) {
    await page.locator('header').getByRole('button', { name: language }).click()
    const buttons = page.getByRole('group', { name: level }).first().getByRole('button')
    await expect(buttons).toHaveCount(6)
    for (const width of [390, 1024]) {
      await page.setViewportSize({ width, height: 844 })
      const tops = await buttons.evaluateAll((all) => all.map(({ offsetTop }) => offsetTop))
      expect(
        tops.map((top) => tops.indexOf(top)),
        `${language} at ${width}`,
      ).toEqual([0, 0, 0, 3, 3, 3])
    }
  }
})
