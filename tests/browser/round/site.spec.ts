import AxeBuilder from '@axe-core/playwright'
import { sampleOptions } from '../../fixtures/ownerSite/page'
import { GAME_ID } from '../../fixtures/ownerSite/site'
import { layoutFaults, SCREENS } from '../support/layout'
import { expect, SMALL_DESKTOP, test, visit } from './support'

test.use(SMALL_DESKTOP)

const { vapidPublicKey } = sampleOptions()

const SUBSCRIPTION = {
  endpoint: 'https://push.example/abc',
  expirationTime: Date.UTC(2031, 4, 5, 16, 5),
  keys: { p256dh: 'B'.repeat(87), auth: 'a'.repeat(22) },
}

/** Runs in the page, in place of the permission prompt and the browser's push service. The worker is real. */
function standInForPush(given) {
  const subscription = { toJSON: () => given, unsubscribe: async () => sessionStorage.removeItem('subscribed') }
  Object.defineProperty(Notification, 'permission', { get: () => sessionStorage.permission ?? 'default' })
  Notification.requestPermission = async () =>
    navigator.userActivation.isActive ? (sessionStorage.permission = 'granted') : 'default'
  PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? subscription : null)
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    sessionStorage.subscribed = btoa(String.fromCharCode(...applicationServerKey))
    return subscription
  }
}

async function openFullSite(page, openSite) {
  const site = await openSite()
  Object.assign(site, { vapidPublicKey, notifications: { north: sampleOptions().notifications } })
  await page.addInitScript(standInForPush, SUBSCRIPTION)
  return site
}

const linksOf = (part) =>
  part.locator('a').evaluateAll((links) => links.map((link) => [link.textContent.trim(), link.getAttribute('href')]))

test('the menu and the bell work by keyboard, and leave the draft alone', async ({ page, view, openSite }) => {
  const site = await openFullSite(page, openSite)
  const [bell, rows] = [view.part('open-notifications'), view.part('notification')]
  await visit(page, site, 'north')
  await view.type('H8', 'cat')

  await view.part('open-more').press('Enter')
  expect(await linksOf(view.part('menu'))).toEqual([
    ['Home', '/'],
    ['New game', '/create-lobby'],
    ['Source code', 'https://github.com/Happy0/wordify-webapp/'],
    ['Log out', '/auth/logout'],
  ])
  await page.getByRole('link', { name: 'Home' }).focus()
  await page.keyboard.press('Tab')
  await expect(page.getByRole('link', { name: 'New game' })).toBeFocused()
  for (const key of ['s', 'Escape']) await page.keyboard.press(key)
  await expect(view.part('menu')).toBeHidden()
  await expect(view.part('open-more')).toBeFocused()
  await view.expectDraft('SER_', { H8: 'C', I8: 'A', J8: 'T' })

  await test.step('a press outside closes it, and does nothing else', async () => {
    await view.part('open-more').click()
    const { x, y } = await view.part('submit').boundingBox()
    await page.mouse.click(x + 10, y + 10)
    await expect(view.part('menu')).toBeHidden()
    await view.expectDraft('SER_', { H8: 'C', I8: 'A', J8: 'T' })
  })

  await test.step('closing the list marks it read, here and on the site', async () => {
    await expect(bell).toHaveAccessibleName('Notifications, 1 unread')
    await bell.press('Enter')
    await expect(rows).toHaveText([/Unread.*rosa_m invited you/, /^south invited you/])
    const { violations } = await new AxeBuilder({ page })
      .include('[aria-haspopup], dialog, [data-part=push-offer]')
      .analyze()
    expect(violations).toEqual([])
    await page.keyboard.press('Escape')
    await expect(bell).not.toHaveAttribute('data-unread')
    expect(site.notifications.north[0].notificationReadAt).toBeDefined()
  })

  await test.step("other users' text stays text, and only the site's pages are linked", async () => {
    const invite = (id, inviteFromUser, url) => ({
      notificationId: id,
      notificationCreatedAt: Date.now(),
      notificationDetails: { type: 'gameInvite', inviteFromUser },
      url,
    })
    site.notify('north', invite('43', '<b>x</b>', 'javascript:void 0'))
    site.notify('north', invite('44', 'peña', '/games/c8UoX3de/lobby/invite'))
    await expect(bell).toHaveAccessibleName('Notifications, 2 unread')
    await bell.click()
    await expect(rows.nth(1)).toContainText('<b>x</b> invited you')
    await expect(rows.nth(1)).not.toHaveAttribute('href')
    await rows.first().click()
    await expect(page).toHaveURL(`${site.origin}/games/c8UoX3de/lobby/invite`)
    expect(site.notifications.north.filter((item) => !item.notificationReadAt)).toEqual([])
  })

  await visit(page, site, null)
  await view.part('open-more').click()
  expect((await linksOf(view.part('menu'))).at(-1)).toEqual(['Log in', `/login?returnUrl=%2Fgames%2F${GAME_ID}`])
})

test('a player is offered turn alerts, and the site gets the subscription', async ({
  page,
  view,
  openSite,
  pageErrors,
}) => {
  pageErrors.expected = /status of 500/
  const site = await openFullSite(page, openSite)
  const offer = view.part('push-offer')
  site.brokenRoute = '/push/subscribe'
  await visit(page, site, 'north')
  await offer.getByRole('button', { name: 'Turn on' }).click()
  await expect(offer).toContainText('could not be turned on')
  await offer.getByRole('button', { name: 'Dismiss' }).click()
  await expect(offer).toBeHidden()
  expect(await page.evaluate(() => localStorage.wordify_push_dismissed)).toBe('1')

  site.brokenRoute = null
  await page.evaluate(() => sessionStorage.removeItem('permission'))
  await page.reload()
  await view.part('open-notifications').click()
  const secondChance = page.getByRole('button', { name: 'Get an alert when it is your turn' })
  await expect(secondChance).toBeVisible()
  await expect(offer).toBeHidden()
  await secondChance.click()
  await expect(secondChance).toBeHidden()

  const { keys, ...rest } = SUBSCRIPTION
  expect(site.subscriptions).toEqual([{ user: 'north', ...rest, ...keys, expirationTime: '2031-05-05T16:05:00.000Z' }])
  const [key, worker] = await page.evaluate(async () => [
    sessionStorage.subscribed,
    (await navigator.serviceWorker.ready).active.scriptURL,
  ])
  expect([key, worker]).toEqual([Buffer.from(vapidPublicKey, 'base64url').toString('base64'), `${site.origin}/sw.js`])
})

test('everything fits every screen, with the offer and without', async ({ page, view, openSite }) => {
  await visit(page, await openFullSite(page, openSite), 'north')
  await view.type('H8', 'cat')
  await expect(view.part('push-offer')).toBeVisible()

  const placesWithOffer = {}
  for (const hasOffer of [true, false]) {
    for (const { width, height, board } of SCREENS) {
      await page.setViewportSize({ width, height })
      await expect.poll(() => page.evaluate(layoutFaults), `${width}x${height}`).toEqual([])
      await expect(view.part('open-notifications')).toBeInViewport({ ratio: 1 })
      const places = await Promise.all(['board', 'rack', 'submit'].map((name) => view.part(name).boundingBox()))
      expect(places[0].width).toBeGreaterThanOrEqual(board)
      expect(places).toEqual((placesWithOffer[`${width}x${height}`] ??= places))
      if (!hasOffer) continue
      await expect(view.part('push-offer')).toBeInViewport({ ratio: 1 })
      const question = view.part('push-offer').getByRole('status')
      expect(await question.evaluate((text) => text.scrollHeight - text.clientHeight)).toBeLessThanOrEqual(1)
    }
    if (hasOffer) await page.getByRole('button', { name: 'Dismiss' }).click()
  }

  await page.setViewportSize(SCREENS[0])
  for (const name of ['more', 'notifications']) {
    await view.part(`open-${name}`).click()
    await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 })
    await page.keyboard.press('Escape')
    await expect(page.getByRole('dialog')).toBeHidden()
  }
})
