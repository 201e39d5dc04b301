import { existsSync, readFileSync } from 'node:fs'
import { expect } from '@playwright/test'

/** Nothing listens here: the test answers every request. Plain http, so the page is no secure context. */
export const SITE = 'http://club.test/games/scrabble/'

const TYPES = { html: 'text/html', js: 'text/javascript', css: 'text/css', txt: 'text/plain' }

const PAGE = `<!doctype html><meta name="viewport" content="width=device-width, initial-scale=1"><title>Club</title>
  <link rel="stylesheet" href="dist/wordify-ui.css"><div id="game"></div>
  <script src="dist/wordify.umd.js"></script><script type="module" src="start.js"></script>`

/**
 * A static host with a strict policy, which serves the checkout and `files` from a sub-folder. Its `index.html` opens a
 * local table as `window.table` and `window.game`. Paths that match `site.failing` get no answer.
 */
export async function staticSite(context, options, files = {}) {
  const site = { requested: [], failing: /^$/, headers: { 'content-security-policy': "default-src 'self'" } }
  const own = {
    'index.html': PAGE,
    'start.js': `import { openLocalTable } from './dist/local.js'
      window.table = await openLocalTable(${JSON.stringify(options)})
      window.game = Wordify.createWordify('#game', table)`,
    ...files,
  }
  await context.route('**/*', (route) => {
    const path = route.request().url().replace(SITE, '') || 'index.html'
    site.requested.push(path)
    if (site.failing.test(path)) return route.abort()
    if (!(path in own) && !existsSync(path)) return route.fulfill({ status: 404 })
    const contentType = TYPES[path.split('.').at(-1)] ?? 'application/octet-stream'
    return route.fulfill({ body: own[path] ?? readFileSync(path), contentType, headers: site.headers })
  })
  return site
}

/** Opens a page with a local table, passes, and finds the computer's answer still there after a reload. */
export async function playLocalTable(page, view, address) {
  await page.goto(address)
  await view.pass()
  await expect(view.part('move')).toHaveCount(2)
  await page.reload()
  await expect(view.part('move')).toHaveCount(2)
}
