import { SITE, staticSite } from '../support/staticSite'
import { DESKTOP, expect, test } from '../support/table'

test.use(DESKTOP)

test('the German example plays with its own tiles, words and texts', async ({ context, page, view }) => {
  const site = await staticSite(context, {})
  site.headers = {}
  await page.goto(`${SITE}examples/german/index.html`)
  await expect(view.part('word-list')).toHaveText(/^Wörter: Beispiel · \d+ Wörter$/)

  // The saved game gets a known deal, so that both sides have a word.
  await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    const database = await done(indexedDB.open('wordify-local'))
    const games = database.transaction('games', 'readwrite')
    const cursor = await done(games.objectStore('games').openCursor())
    const { bag } = cursor.value.events[0]
    const racks = [...'BÄRNNNNEISTUND'].map((letter) => bag.splice(bag.indexOf(letter), 1)[0])
    bag.unshift(...racks)
    cursor.update(cursor.value)
    await new Promise((resolve) => (games.oncomplete = resolve))
  })
  await page.reload()
  await expect(view.part('pass')).toBeEnabled()
  await view.square('H8').click()
  // Playwright's keyboard is American, and has no key for ä.
  const cdp = await context.newCDPSession(page)
  for (const key of 'bär') await cdp.send('Input.dispatchKeyEvent', { type: 'keyDown', key })
  await page.getByRole('button', { name: /Legen/ }).click()

  await expect(view.part('move')).toHaveCount(2)
  await expect(view.part('move').first()).toContainText(/BÄR.*20/s)
  expect(site.requested.filter((path) => path.endsWith('.bin'))).toEqual([])
})
