import { expect, test } from '@playwright/test'
import { preview } from 'vite'
import { liveGame } from '../fixtures/ownerSite/liveGame'
import { SESSION_COOKIE, startSite } from '../fixtures/ownerSite/site'
import { chromium, find, firefox, webkit } from './drivers'

for (const open of [chromium, firefox, webkit]) {
  test(`${open.name} runs the local table, the viewer and the owner's page`, async () => {
    const files = await preview({
      configFile: false,
      logLevel: 'error',
      build: { outDir: '.' },
      preview: { host: '127.0.0.1', port: 0 },
    })
    const examples = `http://127.0.0.1:${files.httpServer.address().port}/examples`
    const site = await startSite(liveGame({ bag: [...'CATSER_', ...'DOGLINE', ...'HUMABOREITNA'] }))
    const browser = await open({ width: 1366, height: 768 })
    const count = (selector) => browser.evaluate((wanted) => document.querySelectorAll(wanted).length, selector)
    const expectCount = (selector, expected) => expect.poll(() => count(selector), selector).toBe(expected)

    async function pass() {
      await browser.press(await find(browser, '[data-part=pass]:enabled'))
      await browser.press(await find(browser, '[data-part=confirm]'))
    }

    try {
      await test.step('the computer answers a pass, and the game outlives a reload', async () => {
        await browser.goto(`${examples}/script-tag.html`)
        await pass()
        await expectCount('[data-part=move]', 2)
        await browser.goto(`${examples}/script-tag.html`)
        await expectCount('[data-part=move]', 2)
      })

      await test.step('the viewer follows its address', async () => {
        await browser.goto(`${examples}/blog.html#move-1`)
        await expectCount('[data-part=board] [data-part=tile]', 'HELLO'.length)
        await browser.evaluate(() => void (location.hash = 'move-3'))
        await expectCount('[data-part=board] [data-part=tile]', 'HELLOWT'.length)
      })

      await test.step("round.js plays on the owner's site", async () => {
        await browser.goto(site.gameUrl)
        await browser.evaluate((cookie) => void (document.cookie = cookie), `${SESSION_COOKIE}=north; path=/`)
        await browser.goto(site.gameUrl)
        await pass()
        await expectCount('[data-part=move]', 1)
      })
    } finally {
      await browser.close()
      await Promise.all([site.close(), files.close()])
    }
  })
}
