import AxeBuilder from '@axe-core/playwright'
import { startServer } from '../../fixtures/builtServer'
import { startPushService } from '../../fixtures/pushService'
import { SocketPlayer } from '../../fixtures/socketPlayer'
import { fitFaults } from '../support/fit'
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

/** The browser's own subscription would be with its maker's push service, so this one is with the mock. */
function standInForPush(subscription) {
  const held = { toJSON: () => subscription, unsubscribe: async () => true }
  PushManager.prototype.subscribe = PushManager.prototype.getSubscription = async () => held
  Object.defineProperty(Notification, 'permission', { value: 'granted' })
  Notification.requestPermission = async () => 'granted'
}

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
  await page.addInitScript(standInForPush, device.subscription)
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
