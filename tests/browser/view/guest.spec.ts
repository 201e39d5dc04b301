import { readFileSync } from 'node:fs'
import { chat, emptyState, initialise } from '../support/frames'
import { hostHtml, ORIGIN, serve } from '../support/hostPage'
import { settled } from '../support/layout'
import { mockServer } from '../support/mockServer'
import { mouseOf } from '../support/pointers'
import { DESKTOP, expect, openGame, test } from '../support/table'
import { viewOf } from '../support/view'

test.use(DESKTOP)

const BOX = '<div id="game" style="position:absolute;top:0;left:0;width:1200px;height:700px"></div>'

/** Runs in the page: every computed style of every match, and of its ::before and ::after. */
function stylesOf(selector) {
  return [...document.querySelectorAll(selector)].flatMap((element) =>
    [null, '::before', '::after'].flatMap((pseudo) => {
      const style = getComputedStyle(element, pseudo)
      if (pseudo && style.content === 'none') return []
      const name = `${element.tagName}.${element.getAttribute('class')}${pseudo ?? ''}`
      return [...style]
        .filter((key) => !key.startsWith('--'))
        .map((key) => `${name} ${key}: ${style.getPropertyValue(key)}`)
    }),
  )
}

const changes = (before, after) => [...new Set(after.filter((line, index) => line !== before[index]))]

test("loading, mounting and opening a dialog change no style of the host's", async ({ page, view }) => {
  const own =
    '<h2>A</h2><p class="flex hidden wf-tile p-button">b<sub>c</sub></p><button>d</button><input><ol><li>e</ol>'
  await serve(page, { '/': `<!doctype html><main>${own}<div data-part="tile" data-square="A1">f</div></main>${BOX}` })
  await page.goto(ORIGIN)
  const OUTSIDE = 'html, body, body :not(.wordify, .wordify *)'
  const before = await page.evaluate(stylesOf, OUTSIDE)
  await page.addStyleTag({ url: '/dist/wordify-ui.css' })
  await page.addScriptTag({ url: '/dist/wordify.umd.js' })
  const state = { ...emptyState(), rack: [{ type: 'blank', assigned: null }] }
  await page.evaluate((initialState) => void Wordify.createWordify('#game', initialState), state)
  expect(changes(before, await page.evaluate(stylesOf, OUTSIDE))).toEqual([])
  await view.rackTile('_').click()
  await expect(view.part('blank-picker')).toBeVisible()
  expect(changes(before, await page.evaluate(stylesOf, OUTSIDE))).toEqual([])
})

for (const [name, css] of Object.entries({
  Bootstrap: readFileSync('node_modules/bootstrap/dist/css/bootstrap.min.css', 'utf8'),
  "Tailwind's preflight": readFileSync('node_modules/tailwindcss/lib/css/preflight.css', 'utf8'),
  'a small root font': 'html { font-size: 62.5% }',
  'rules for bare elements': `
    body { font: italic 22px/3 serif; letter-spacing: 3px; text-align: right; text-transform: uppercase; direction: rtl }
    button, input { margin: 9px; padding: 20px; min-width: 120px; border: 5px solid red; background: red; float: left }
    p, span, li, h2, ol, svg { margin: 1em; padding: 4px; border: 1px solid red }
    svg { width: 100%; height: auto }
    * { box-sizing: content-box }`,
})) {
  test(`${name} in the host moves nothing in the game`, async ({ page, view }) => {
    await openGame(page, { host: { body: BOX }, after: [chat(1, 'hello')] })
    await view.part('exchange').click()
    await settled(page)
    const boxes = () =>
      page.locator('.wordify *').evaluateAll((elements) =>
        elements.map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect()
          const { color, backgroundColor, fontSize } = getComputedStyle(element)
          return [
            element.tagName,
            element.getAttribute('class'),
            x,
            y,
            width,
            height,
            color,
            backgroundColor,
            fontSize,
          ].join()
        }),
      )
    const before = await boxes()
    await page.addStyleTag({ content: css })
    await settled(page)
    expect(changes(before, await boxes()).slice(0, 10)).toEqual([])
  })
}

test('it fits its container, and follows its size', async ({ page, view }) => {
  await openGame(page, { host: { body: BOX } })
  for (const [width, height] of [
    [1000, 600],
    [340, 600],
    [700, 330],
    [500, 500],
  ]) {
    await page.locator('#game').evaluate((box, size) => Object.assign(box.style, size), {
      width: `${width}px`,
      height: `${height}px`,
    })
    expect(await page.locator('.wordify').boundingBox()).toEqual({ x: 0, y: 0, width, height })
    for (const name of ['board', 'rack', 'submit']) {
      const box = await view.part(name).boundingBox()
      expect(Math.max(box.x + box.width - width, box.y + box.height - height)).toBeLessThanOrEqual(0)
    }
    await expect(view.part('open-chat')).toBeVisible({ visible: width < 900 })
  }
})

test('under a header, in a container with no height, it takes what is left of the viewport', async ({ page }) => {
  await openGame(page, { host: { head: '', body: '<header style="height:80px"></header><div id="game"></div>' } })
  expect(await page.locator('.wordify').boundingBox()).toEqual({ x: 8, y: 88, width: 1350, height: 672 })
})

test('it works in an iframe', async ({ page }) => {
  const server = await openGame(page)
  await page.route(`${ORIGIN}/outer`, (route) =>
    route.fulfill({
      contentType: 'text/html',
      body: '<iframe src="/" width="400" height="700" style="margin:30px 200px">',
    }),
  )
  await page.goto(`${ORIGIN}/outer`)
  const view = viewOf(page.frameLocator('iframe'))
  await view.rackTile('S').dragTo(view.square('M8'), { steps: 3 })
  await view.part('open-chat').click()
  await page.evaluate(() => history.back())
  await view.part('submit').click()
  expect(await server.next('boardMove')).toHaveLength(1)
})

test("it runs under default-src 'self', and fetches nothing", async ({ page, view }) => {
  const requests = []
  page.on('request', (request) => requests.push(new URL(request.url()).pathname))
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => console.error(`Violated ${event.violatedDirective}`)),
  )
  await openGame(page, { host: { head: '' }, headers: { 'content-security-policy': "default-src 'self'" } })
  await mouseOf(page).drag(view.rackTile('_'), view.square('M8'))
  await view.pick('S')
  await view.part('shuffle').click()
  await view.say('hello')
  const download = page.waitForEvent('download')
  await view.part('export').click()
  await download
  expect(requests.sort()).toEqual(['/', '/dist/wordify-ui.css', '/dist/wordify.umd.js', '/mount.js'])
})

test('two games on a page have their own sockets, keys, panels and storage', async ({ page }) => {
  const ids = ['left', 'right']
  const urlOf = (id) => `ws://localhost:3299/${id}`
  const servers = [
    await mockServer(page, urlOf('left'), [initialise()]),
    await mockServer(page, urlOf('right'), [initialise({ rack: 'DOG' })]),
  ]
  const body = ids.map((id) => `<div id="${id}" style="float:left;width:50%;height:700px"></div>`).join('')
  const mounts = ids.map((gameId) => {
    const options = { initialState: emptyState(), websocketUrl: urlOf(gameId), gameId }
    return `<script>Wordify.createWordify('#${gameId}', ${JSON.stringify(options)})</script>`
  })
  await serve(page, { '/': hostHtml({ body }) + mounts.join('') })
  await page.goto(ORIGIN)
  const [left, right] = ids.map((id) => viewOf(page.locator(`#${id}`)))

  await expect(left.part('pass')).toBeEnabled()
  await left.type('A1', 'ca')
  await right.type('B2', 'do')
  await mouseOf(page).drag(left.rackTile('T'), right.square('E5'))
  await page.reload()
  await left.expectDraft('TSER_', { A1: 'C', B1: 'A' })
  await right.expectDraft('G', { B2: 'D', C2: 'O' })

  await right.part('submit').click()
  await servers[1].next('boardMove')
  expect(servers[0].payloads('boardMove')).toEqual([])

  await left.part('open-chat').click()
  await right.part('open-history').click()
  await page.goBack()
  await expect(right.part('close-panel')).toHaveCount(0)
  await expect(left.part('close-panel')).toBeVisible()
  await expect(page.locator('.wordify [id]')).toHaveCount(0)
})

test("it leaves the host's title, focus and history state as it found them", async ({ page, view }) => {
  const script = `history.replaceState({ host: 7 }, ''); document.querySelector('input').focus()`
  const body = `<input><div id="game" style="width:400px;height:700px"></div><script>${script}</script>`
  const server = await openGame(page, { host: { body } })
  server.send(chat(1, 'hello'))
  await expect(view.part('open-chat')).toHaveAttribute('data-unread')
  await expect(page.locator('input').first()).toBeFocused()
  await view.part('open-chat').click()
  expect(await page.evaluate(() => history.state.host)).toBe(7)
  await view.part('close-panel').click()
  await expect.poll(() => page.evaluate(() => history.state)).toEqual({ host: 7 })
  await expect(page).toHaveTitle('Host')
})
