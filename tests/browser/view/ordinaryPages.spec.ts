import { fingerOf, mouseOf, pointOf } from '../support/pointers'
import { DESKTOP, expect, openGame, PHONE, test } from '../support/table'

const ARTICLE = { body: '<p style="height:1500px">Before</p><div id="game"></div><p style="height:1500px">After</p>' }
const scrolled = (page) => page.evaluate(() => scrollY)
const showGame = (page) => page.locator('#game').evaluate((game) => game.scrollIntoView())

test('beside a side bar it fills its column, whatever lays the page out, and a move can be played', async ({
  page,
  view,
}) => {
  await page.setViewportSize({ width: 1280, height: 720 })
  const body = '<nav></nav><section><div id="game"></div></section>'
  const head = '<style>body { margin: 0 } nav { width: 244px; flex: none }</style>'
  const server = await openGame(page, { host: { head, body } })
  for (const layout of [
    'main { display: flex }',
    'main { display: flex } section { flex: 1 }',
    'main { display: grid; grid-template-columns: 244px 1fr }',
    'main { display: grid; grid-template-columns: auto auto }',
  ]) {
    const style = await page.addStyleTag({ content: layout })
    expect(await page.locator('.wordify').boundingBox(), layout).toEqual({ x: 244, y: 0, width: 1036, height: 720 })
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(1280)
    await expect(view.part('submit')).toBeInViewport({ ratio: 1 })
    if (!layout.includes('auto')) await style.evaluate((element) => element.remove())
  }
  await mouseOf(page).drag(view.rackTile('S'), view.square('M8'))
  await view.part('submit').click()
  expect(await server.next('boardMove')).toHaveLength(1)
})

for (const [shell, style] of Object.entries({
  flex: 'main { display: flex; flex-direction: column; height: 100vh } #game { flex: 1 }',
  grid: 'main { display: grid; grid-template-rows: auto 1fr auto; min-height: 100vh }',
})) {
  test(`in a ${shell} shell it pushes neither header nor footer off the screen, whatever follows them`, async ({
    page,
  }) => {
    const head = `<style>body { margin: 0 } ${style}</style>`
    const bar = '<p style="flex: none; height: 60px; margin: 0">Bar</p>'
    for (const last of ['', '<script></script>', '<p hidden></p>', '<p style="position: fixed; top: 0">Toast</p>']) {
      await openGame(page, { host: { head, body: `${bar}<div id="game"></div>${bar}${last}</main>` } })
      expect(await page.locator('.wordify').boundingBox(), last).toMatchObject({
        y: 60,
        height: page.viewportSize().height - 120,
      })
    }
  })

  test(`in a ${shell} shell it leaves room for a footer's margins, and sees through wrappers`, async ({ page }) => {
    const head = `<style>body { margin: 0 } ${style} footer { flex: none; height: 40px; margin: 10px }</style>`
    const [header, game, footer] = [
      '<div style="height: 60px; flex: none"></div>',
      '<div id="game"></div>',
      '<footer></footer>',
    ]
    const wrapped = (html) => `<div style="display: contents">${html}</div>`
    for (const inside of [game + footer, game + wrapped(footer), wrapped(game + footer)]) {
      await openGame(page, { host: { head, body: `<main>${header}${inside}</main>` } })
      expect((await page.locator('.wordify').boundingBox()).height, inside).toBe(page.viewportSize().height - 120)
    }
  })
}

test.describe('in an article on a phone', () => {
  test.use(PHONE)

  test('a swipe scrolls the page, unless it starts on a movable tile or a zoomed board', async ({ page, view }) => {
    await openGame(page, { host: ARTICLE })
    const finger = await fingerOf(page)
    async function swipeScrolls(target) {
      await showGame(page)
      const [before, { x, y }] = [await scrolled(page), await pointOf(target)]
      await finger.down({ x, y })
      for (const distance of [20, 40, 60]) await finger.move({ x, y: y - distance })
      await finger.upAfterResting()
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))))
      return (await scrolled(page)) > before
    }

    for (const target of [
      view.part('player').first(),
      view.square('C12'),
      view.square('H8'),
      page.getByText('Your turn').first(),
    ]) {
      expect(await swipeScrolls(target)).toBe(true)
    }
    expect(await swipeScrolls(view.rackTile('C'))).toBe(false)
    await finger.pinch(await pointOf(view.square('H8')), 40, 120)
    expect(await swipeScrolls(view.square('H8'))).toBe(false)
  })
})

test.describe('in an article on a desktop', () => {
  test.use(DESKTOP)

  test("keys that the game used do not reach the host's shortcuts, and others do", async ({ page, view }) => {
    await openGame(page, { host: ARTICLE })
    await page.evaluate(() => {
      window.heard = []
      for (const type of ['keydown', 'keypress', 'keyup']) document.addEventListener(type, ({ key }) => heard.push(key))
    })
    await page.keyboard.press('s')
    await view.type('A1', 'cats')
    await page.keyboard.press('F2')
    await view.part('chat-input').pressSequentially('hi')
    await view.expectDraft('ER_', { A1: 'C', B1: 'A', C1: 'T', D1: 'S' })
    expect([...new Set(await page.evaluate(() => heard))]).toEqual(['s', 'F2'])
  })

  test('closing a dialog leaves the page where it has been scrolled to', async ({ page, view }) => {
    await openGame(page, { host: ARTICLE })
    await view.part('pass').click()
    await page.evaluate(() => scrollBy(0, 200))
    const before = await scrolled(page)
    await page.keyboard.press('Escape')
    await expect.poll(() => page.evaluate(() => [history.state, history.scrollRestoration])).toEqual([null, 'auto'])
    expect(await scrolled(page)).toBe(before)
  })

  test("Back from one of the page's own links, followed with a dialog open, returns the scroll", async ({
    page,
    view,
  }) => {
    await openGame(page, { host: ARTICLE })
    await view.part('pass').click()
    const before = await scrolled(page)
    await page.evaluate(() => {
      document.body.insertAdjacentHTML('beforeend', '<p id="end" style="margin-top: 3000px">The end</p>')
      location.hash = 'end'
    })
    await expect(page.locator('#end')).toBeInViewport()
    await page.goBack()
    await expect.poll(() => page.evaluate(() => [history.state, history.scrollRestoration])).toEqual([null, 'auto'])
    expect(await scrolled(page)).toBe(before)
  })

  test("a reload with a dialog open leaves the page's scroll setting as it was", async ({ page, view }) => {
    await openGame(page, { host: ARTICLE })
    await view.part('pass').click()
    await page.reload()
    await expect
      .poll(() => page.evaluate(() => [history.state, history.scrollRestoration]).catch(() => {}))
      .toEqual([null, 'auto'])
  })

  test("each of the documented cures keeps a host's id rules out of the game", async ({ page, view }) => {
    await openGame(page, { host: { body: '<div id="main"><button id="own">Own</button><div id="game"></div></div>' } })
    const PINK = 'rgb(255, 192, 203)'
    for (const content of [
      '@layer site { #main button { background: pink } }',
      '#main button:not(.wordify *) { background: pink }',
    ]) {
      const style = await page.addStyleTag({ content })
      await expect(page.locator('#own')).toHaveCSS('background-color', PINK)
      await expect(view.rackTile('C')).not.toHaveCSS('background-color', PINK)
      await style.evaluate((element) => element.remove())
    }
  })
})
