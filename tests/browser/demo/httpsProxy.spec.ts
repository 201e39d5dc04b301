import { startHttpsProxy } from '../support/httpsProxy'
import { DESKTOP, expect, test as base } from '../support/table'
import { viewOf } from '../support/view'

const test = base.extend({
  origin: async ({ baseURL, context }, use) => {
    const proxy = await startHttpsProxy(baseURL)
    await use(proxy.origin)
    // A page that lost its server would log errors.
    await context.close()
    await proxy.close()
  },
})

const VISITOR = { ...DESKTOP, ignoreHTTPSErrors: true }
test.use(VISITOR)

test('friends meet by an https link and play over wss, and no request goes round the proxy', async ({
  origin,
  browser,
  context,
  page,
  view,
}) => {
  const guest = await browser.newPage(VISITOR)
  const reached = new Set()
  for (const visitor of [page, guest]) {
    for (const event of ['request', 'websocket']) visitor.on(event, (sent) => reached.add(new URL(sent.url()).origin))
  }
  await page.goto(origin)
  const create = page.getByRole('button', { name: 'Create the game' })
  await expect(create).toBeEnabled()
  await page.getByLabel('Your name').fill('Ana')
  await create.click()
  const invitation = await page.getByRole('dialog').getByRole('textbox').inputValue()
  expect(invitation).toMatch(new RegExp(`^${origin}/games/`))
  await page.goBack()

  await guest.goto(invitation)
  await guest.getByRole('dialog').getByLabel('Your name').fill('Bo')
  await guest.keyboard.press('Enter')
  await expect(guest).toHaveURL(new RegExp(`^${origin}/games/.*token=`))
  await expect(view.part('player')).toContainText(['Ana', 'Bo'])
  await page.reload()
  await view.pass()
  await viewOf(guest).pass()
  await expect(view.part('move')).toHaveCount(2)
  expect([...reached].sort()).toEqual([origin, origin.replace('https', 'wss')])
  await guest.close()

  expect(await context.cookies()).toMatchObject([{ name: 'wordify-demo', secure: true, sameSite: 'Lax' }])
  expect(await (await page.goto(origin)).text()).toContain('value="Ana"')
})

test("the API's links are the proxy's", async ({ origin, request }) => {
  const response = await request.post(`${origin}/api/games`, { data: { language: 'en', seats: ['human', 'human'] } })
  const { seats } = await response.json()
  const origins = seats.flatMap(({ url, websocketUrl }) => [url, websocketUrl]).map((link) => new URL(link).origin)
  expect([...new Set(origins)]).toEqual([origin, origin.replace('https', 'wss')])
})

test('a local game finds its worker and words, and asks for its storage to be kept', async ({ origin, page, view }) => {
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype
    navigator.storage.persist = () => (window.persisting = persist.call(navigator.storage))
  })
  await page.goto(`${origin}/local?language=en&seats=human,bot`)
  await view.pass()
  await expect(view.part('move')).toHaveCount(2)
  expect(await page.evaluate(() => window.persisting)).toEqual(expect.any(Boolean))
})
