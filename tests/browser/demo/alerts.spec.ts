import AxeBuilder from '@axe-core/playwright'
import { startServer } from '../../fixtures/builtServer'
import { startPushService } from '../../fixtures/pushService'
import { SocketPlayer } from '../../fixtures/socketPlayer'
import { fitFaults } from '../support/fit'
import { deviceOf, standInForDevice } from '../support/notifications'
import { expect, test } from '../support/table'
import { button } from '../support/view'
import { chooseAction } from './support'

test.use({ serviceWorkers: 'allow', permissions: ['notifications'] })
test.describe.configure({ mode: 'default' })

let push, server

test.beforeAll(async () => {
  push = await startPushService()
  server = await startServer(push.env)
})
test.afterAll(() => Promise.all([server.dispose(), push.close()]))

const card = (page) => page.getByRole('region', { name: 'Turn alerts' })

async function setVisibility(page, state) {
  const isLooking = state === 'visible'
  const reported = page.waitForResponse(
    (response) => response.url().includes('/looking') && response.request().postDataJSON().isLooking === isLooking,
  )
  await page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', { value, configurable: true })
    document.dispatchEvent(new Event('visibilitychange'))
  }, state)
  await reported
}

test('alerts are offered after a move, reach a hidden tab, lead to the seat and turn off', async ({ page, view }) => {
  const device = push.newDevice()
  await page.addInitScript(standInForDevice, device.subscription)
  const { seats } = await server.createGame()
  const friend = await SocketPlayer.connect(seats[1].websocketUrl)
  await page.goto(seats[0].url)
  await expect(view.part('pass')).toBeEnabled()
  await expect(card(page)).toBeHidden()

  const places = () => Promise.all(['board', 'rack'].map((name) => view.part(name).boundingBox()))
  const before = await places()
  await view.pass()
  await expect(card(page)).toBeVisible()
  expect(await places()).toEqual(before)
  expect((await new AxeBuilder({ page }).include('section[aria-label="Turn alerts"]').analyze()).violations).toEqual([])
  for (const [width, height] of [
    [320, 568],
    [844, 390],
    [900, 700],
    [1024, 768],
  ]) {
    await page.setViewportSize({ width, height })
    expect.soft(await page.evaluate(fitFaults), `the offer and the toolbar at ${width}`).toEqual([])
  }
  await button(card(page), 'Turn on').press('Enter')
  await expect(card(page)).toBeHidden()
  await expect(view.part('board').locator(':focus')).toHaveCount(1)
  await friend.takeTurn()
  await view.pass()
  await setVisibility(page, 'hidden')
  await friend.takeTurn()
  await expect.poll(() => device.alerts.map(({ kind }) => kind)).toEqual(['turn'])

  await page.goto(server.origin + device.alerts[0].url)
  await expect(page).toHaveURL(seats[0].url)
  await chooseAction(page, 'Your name and alerts')
  const told = page.waitForResponse((response) => response.request().method() === 'DELETE')
  await button(page, 'Turn off alerts').click()
  expect((await told).ok()).toBe(true)
  await button(page, 'Close').click()
  await view.pass()
  await expect(view.part('move')).toHaveCount(5)
  await expect(card(page)).toBeHidden()
  await friend.close()
})

/** Sits second in new games with alerts on, and leaves their pages. */
async function sitWithAlerts(page, { subscription }, count) {
  await page.addInitScript(standInForDevice, subscription)
  await page.addInitScript(() => localStorage.setItem('wordify-demo:alerts', '{"version":1,"choice":"on"}'))
  const games = []
  while (games.length < count) {
    games.push(await server.createGame())
    const subscribed = page.waitForResponse(/\/alerts\?/)
    await page.goto(games.at(-1).seats[1].url)
    await subscribed
  }
  await page.goto(`${server.origin}/health`)
  const [worker] = page.context().serviceWorkers()
  await worker.evaluate(standInForDevice, subscription)
  return { games, worker, device: deviceOf(worker) }
}

async function pass({ seats }, seat) {
  const player = await SocketPlayer.connect(seats[seat].websocketUrl)
  await player.pass()
  await player.close()
}

test('a pressed alert opens its seat, and the alerts and the badge follow the games that wait', async ({
  page,
  view,
}) => {
  const inbox = push.newDevice()
  const { games, device } = await sitWithAlerts(page, inbox, 3)
  const [pressed, opened, playedElsewhere] = games
  for (const game of games) await pass(game, 0)
  await expect.poll(() => inbox.alerts).toHaveLength(3)
  for (const alert of [...inbox.alerts, inbox.alerts[0]]) await device.receive(alert)
  expect(await device.badge()).toBe(3)
  await expect.poll(device.shown).toHaveLength(3)

  const [path] = await device.press(pressed.id)
  await page.goto(server.origin + path)
  await expect(page).toHaveURL(pressed.seats[1].url)
  await view.pass()
  await expect.poll(device.badge).toBe(2)
  expect(await device.shown()).toHaveLength(2)

  await page.goto(opened.seats[1].url)
  await expect.poll(device.shown).toEqual([playedElsewhere.id])
  await pass(playedElsewhere, 1)
  await page.goto(server.origin)
  await expect.poll(device.shown).toEqual([])
  await expect.poll(device.badge).toBe(1)
})

test('a new subscription takes over the games, but for one that was removed, even with no network', async ({
  page,
  pageErrors,
}) => {
  pageErrors.expected = /Failed to load resource/
  const [old, renewed] = [push.newDevice(), push.newDevice()]
  const { games, worker, device } = await sitWithAlerts(page, old, 2)
  const [kept, removed] = games
  await pass(removed, 0)
  await expect.poll(() => old.alerts).toHaveLength(1)
  await device.receive(old.alerts[0])

  await page.goto(server.origin)
  await page.route(/\/alerts\?/, (route) => route.abort(), { times: 1 })
  const failed = page.waitForEvent('requestfailed', (request) => request.method() === 'DELETE')
  await page.locator(`article:has(a[href*="${removed.id}"])`).getByTitle('Remove').click()
  await button(page.getByRole('dialog'), 'Remove').click()
  await failed
  await expect.poll(device.shown).toEqual([])
  const told = page.waitForResponse((response) => response.request().method() === 'DELETE')
  await page.reload()
  await told

  await worker.evaluate(standInForDevice, renewed.subscription)
  await device.endSubscription()
  for (const seat of [1, 0]) await pass(removed, seat)
  await pass(kept, 0)
  const gamesHeardOf = () => [old, renewed].map(({ alerts }) => alerts.map(({ gameId }) => gameId))
  await expect.poll(gamesHeardOf).toEqual([[removed.id, kept.id], [kept.id]])
})

for (const place of ['lobby', 'table']) {
  test(`declining a rematch at the ${place} closes its offer and its turn`, async ({ page }) => {
    const inbox = push.newDevice()
    const { games, device } = await sitWithAlerts(page, inbox, 1)
    const [{ id, seats }] = games
    const host = await SocketPlayer.connect(seats[0].websocketUrl)
    await host.request('resignMove')
    await host.close()
    const offered = await page.request.post(`${server.origin}/api/games/${id}/rematch${new URL(seats[0].url).search}`)
    await expect.poll(() => inbox.alerts.map(({ kind }) => kind)).toContain('rematch')
    const offer = inbox.alerts.find(({ kind }) => kind === 'rematch')
    for (const alert of [offer, { ...offer, kind: 'turn', gameId: (await offered.json()).id }])
      await device.receive(alert)
    await expect.poll(device.shown).toHaveLength(2)

    await page.goto(place === 'lobby' ? server.origin : seats[1].url)
    await button(page, 'No, thanks').click()
    await expect.poll(device.shown).toEqual([])
  })
}

test('with no push there is no offer, and the title and the badge count the games that wait', async ({
  page,
  view,
}) => {
  await page.addInitScript(() => {
    delete window.PushManager
    navigator.setAppBadge = async (count) => void (window.badge = count)
  })
  for (const title of ['Your turn · Wordify', '(2) Your turn · Wordify']) {
    await page.goto((await server.createGame()).seats[0].url)
    await expect(view.part('pass')).toBeEnabled()
    await expect(page).toHaveTitle(title)
  }
  await view.pass()
  await expect(page).toHaveTitle('(1) Your turn in another game · Wordify')
  expect(await page.evaluate(() => window.badge)).toBe(1)
  await expect(card(page)).toBeHidden()
  await chooseAction(page, 'Your name and alerts')
  await expect(page.getByRole('dialog')).toContainText('This browser cannot get alerts')
})
