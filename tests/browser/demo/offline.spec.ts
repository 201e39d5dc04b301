import { gcg } from '../../fixtures/records'
import { createGame } from '../support/practiceGame'
import { startSite } from '../support/releases'
import { test as base, expect } from '../support/table'

const LOCAL_GAME = '/local?language=en&seats=human,bot&level=easy'

const test = base.extend({
  site: async ({ baseURL, pageErrors }, use) => {
    pageErrors.expected = /Failed to load resource|WebSocket/
    const site = await startSite(baseURL)
    await use(site)
    site.stop()
  },
})
test.use({ serviceWorkers: 'allow', reducedMotion: 'reduce' })

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated')

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)))
    const requests = await Promise.all(stores.map((store) => store.keys()))
    return requests.flat().map(({ url }) => new URL(url).pathname)
  })
const cachedLists = async (page) => (await cachedPaths(page)).filter((path) => path.endsWith('.bin'))

/** The computer's reply needs the engine's worker and the words. */
async function passAndBeAnswered(view, moves) {
  await view.pass()
  await expect(view.part('move')).toHaveCount(moves)
}

test('a visit to a seat is enough for the other pages, and stores nothing of the game', async ({
  page,
  view,
  site,
  request,
}) => {
  const { pathname, search } = new URL((await createGame(request)).seats[0].url)
  const seat = site.origin + pathname + search
  await page.goto(seat)
  await installed(page)
  await expect.poll(() => cachedLists(page)).toEqual([expect.stringContaining('/en.')])
  await page.reload()
  await expect(view.rackTiles).toHaveCount(7)
  await page.goto(`${site.origin}/api${pathname}${search}`)
  const notFiles = (await cachedPaths(page)).filter((path) => !/\.(js|css|svg|png|webmanifest|bin)$/.test(path))
  expect(notFiles).toEqual(['/app-shell'])
  site.stop()

  await page.goto(`${site.origin}/?from=home-screen`)
  await page.getByRole('link', { name: /Study board/ }).click()
  await expect(view.part('study')).toBeVisible()
  await page.reload()
  await expect(view.part('study')).toBeVisible()

  await page.goto(`${site.origin}/record?move=1`)
  await page.getByLabel('Or paste the record').fill(gcg('>ann: AEHLLOW 8D HELLO +24 24'))
  await page.getByRole('button', { name: 'Open', exact: true }).click()
  await expect(view.part('player')).toHaveCount(2)

  await page.goto(site.origin + LOCAL_GAME)
  await passAndBeAnswered(view, 2)

  await page.goto(seat)
  await expect(page.getByRole('heading')).toHaveText('The server cannot be reached.')
})

test('a browser that saves data is promised nothing, and its old tab gets words after a release', async ({
  page,
  view,
  site,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator.connection, 'saveData', { value: true }))
  await page.goto(site.origin)
  await installed(page)
  await expect(page.getByText('at the level that you choose')).toBeVisible()
  expect(await cachedLists(page)).toEqual([])

  site.release()
  await page.evaluate((path) => useNuxtApp().$router.push(path).then(Boolean), LOCAL_GAME)
  await passAndBeAnswered(view, 2)
})

test("with the server down, the lobby keeps names and scores, and a seat's page recovers by itself", async ({
  page,
  view,
  site,
  request,
}) => {
  const data = { language: 'en', seats: ['human', 'bot'], names: ['Ana'] }
  const { pathname, search } = new URL((await (await request.post('/api/games', { data })).json()).seats[0].url)
  await page.goto(site.origin + pathname + search)
  await installed(page)
  await page.goto(site.origin)
  await expect(page.getByText('it works offline too')).toBeVisible()
  const card = page.getByRole('article')
  await expect(card).toContainText('Ana')

  site.failWith(502)
  await page.reload()
  await expect(card).toContainText('Cannot be reached')
  await expect(card.getByRole('listitem').first()).toHaveText(/Ana.*0/)
  await card.getByRole('link').click()
  await expect(page.getByRole('heading', { name: 'The server cannot be reached.' })).toBeVisible()
  site.failWith(undefined)
  await page.evaluate(() => dispatchEvent(new Event('online')))
  await expect(view.rackTiles).toHaveCount(7)
})

test('a game from the first visit goes on with the server down, on the one list that it used', async ({
  page,
  view,
  site,
}) => {
  await page.goto(site.origin + LOCAL_GAME)
  await passAndBeAnswered(view, 2)
  await expect.poll(() => cachedLists(page)).toEqual([expect.stringContaining('/en.')])

  site.failWith(502)
  await page.reload()
  await expect(view.part('move')).toHaveCount(2)

  site.stop()
  await page.reload()
  await passAndBeAnswered(view, 4)
})

test('a new release leaves an open page working, and takes over once it is closed', async ({
  page,
  view,
  site,
  context,
  pageErrors,
}) => {
  await page.goto(site.origin + LOCAL_GAME)
  await passAndBeAnswered(view, 2)
  await expect.poll(() => cachedLists(page)).toHaveLength(1)
  await page.evaluate(() => (window.isSamePage = true))

  site.release()
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()))
  await expect.poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting)).toBe(true)
  await passAndBeAnswered(view, 4)
  // This page's code, which the server no longer has, is loaded only now.
  await page.evaluate(() => useNuxtApp().$router.push('/study').then(Boolean))
  await expect(view.part('study')).toBeVisible()
  expect(await page.evaluate(() => window.isSamePage)).toBe(true)

  const newWorker = context.serviceWorkers().at(-1)
  await page.goto('about:blank')
  await expect.poll(() => newWorker.evaluate(() => self.serviceWorker.state)).toBe('activated')
  site.stop()
  // This release renamed the list, as one with other words would, and the new one has not been used.
  pageErrors.expected = /Failed to load resource|the words could not be loaded: \S+\/_nuxt\/new\//
  await page.goto(site.origin + LOCAL_GAME)
  await expect(view.part('move')).toHaveCount(4)
  const scripts = (await cachedPaths(page)).filter((path) => path.endsWith('.js'))
  expect(scripts.filter((path) => !path.startsWith('/_nuxt/new/'))).toEqual([])
})
