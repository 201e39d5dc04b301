import { liveGame } from '../../fixtures/ownerSite/liveGame'
import { SESSION_COOKIE, startSite } from '../../fixtures/ownerSite/site'
import { expect, test as base } from '../support/table'

export { expect }

/** Just enough for the desktop's layout under the push offer. A larger screen only takes longer to paint. */
export const SMALL_DESKTOP = { viewport: { width: 900, height: 580 } }

export const NEVER = new Promise(() => {})

/** North holds CATSER and a blank. The rest of the bag is short, to keep a whole game quick. */
export const shortGame = () => liveGame({ bag: [...'CATSER_', ...'DOGLINE', ...'HUMABOREITNA'] })

/** Logs in as `user`, or out, as another tab would. */
export async function setUser(page, site, user) {
  await page.context().clearCookies()
  if (user) await page.context().addCookies([{ name: SESSION_COOKIE, value: user, url: site.origin, httpOnly: true }])
}

/** Opens the game as `user`, or logged out. What `createRound` returns, which the site drops, is `window.round`. */
export async function visit(page, site, user, query = '') {
  await setUser(page, site, user)
  await page.goto(site.gameUrl + query)
}

function asAnotherOfTheSitesModules() {
  let createRound
  window.Wordify = {
    createHome: 'kept',
    set createRound(given) {
      createRound = given
    },
    get createRound() {
      return (...args) => (window.round = createRound(...args))
    },
  }
}

/** `openSite` starts a stand-in, which must have had nothing to refuse by the end of the test. */
export const test = base.extend({
  openSite: async ({ page }, use) => {
    const sites = []
    await page.addInitScript(asAnotherOfTheSitesModules)
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await use(async (game = shortGame(), version) => sites[sites.push(await startSite(game, version)) - 1])
    await page.close()
    await Promise.all(sites.map((site) => site.close()))
    expect(sites.flatMap(({ faults }) => faults)).toEqual([])
  },
})

/** Cuts the socket, and skips the wait for the next. The page needs a fake clock. */
export async function reconnect(page, site) {
  const before = site.connections
  site.dropSockets()
  await expect(page.locator('[data-part=notice][data-kind=offline]')).toBeAttached()
  await page.clock.fastForward(5000)
  await expect.poll(() => site.connections).toBeGreaterThan(before)
}
