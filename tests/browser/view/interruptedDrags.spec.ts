import { boardMove, chat, initialise } from '../support/frames'
import { fingerOf, mouseOf, pointOf } from '../support/pointers'
import { DESKTOP, expect, openGame, PHONE, test } from '../support/table'

test.describe('by mouse', () => {
  test.use(DESKTOP)

  test('a reconnection and chat leave the tile in the hand', async ({ page, view }) => {
    await page.clock.install()
    const server = await openGame(page)
    const mouse = mouseOf(page)
    await mouse.carry(view.rackTile('T'), view.square('B2'))
    server.greeting = [initialise({ rack: '_RESTAC' }), chat(1, 'still there?')]
    await server.drop()
    await expect(view.part('notice')).toBeVisible()
    await page.clock.fastForward(5000)
    await expect(view.part('chat-message')).toHaveCount(1)
    await mouse.up()
    await view.expectDraft('CASER_', { B2: 'T' })
  })

  test('a square that is played on during the drag refuses the tile', async ({ page, view }) => {
    const server = await openGame(page, { frame: initialise({ moves: [boardMove(0, 'H8', 'HELLO')] }) })
    const mouse = mouseOf(page)
    await mouse.carry(view.rackTile('T'), view.square('H9'))
    server.send(boardMove(1, 'H9', 'OX'))
    await expect(view.part('move')).toHaveCount(2)
    await mouse.up()
    await view.expectDraft('CATSER_')
  })

  test('a tile that the server takes away during the drag is not laid', async ({ page, view }) => {
    const server = await openGame(page)
    const mouse = mouseOf(page)
    await mouse.carry(view.rackTile('T'), view.square('B2'))
    server.send(initialise({ rack: 'CASER_Z' }))
    await expect(view.part('dragged-tile')).toHaveCount(0)
    await mouse.up()
    await view.expectDraft('CASER_Z')
  })

  test('the drop lands under the pointer after the page has scrolled and the game has shrunk', async ({
    page,
    view,
  }) => {
    await openGame(page, { host: { body: '<div id="game" style="height:700px"></div><p style="height:2000px">' } })
    const mouse = mouseOf(page)
    await mouse.carry(view.rackTile('T'), view.square('B2'))
    await page.evaluate(() => {
      scrollTo(0, 90)
      document.querySelector('#game').style.cssText = 'height:600px;width:500px'
    })
    await mouse.move(view.square('K12'))
    await mouse.up()
    await view.expectDraft('CASER_', { K12: 'T' })
  })

  for (const [name, interrupt] of Object.entries({
    Escape: (page) => page.keyboard.press('Escape'),
    'the window losing the focus': (page) => page.evaluate(() => dispatchEvent(new Event('blur'))),
  })) {
    test(`${name} puts the tile back where it was`, async ({ page, view }) => {
      await openGame(page)
      const mouse = mouseOf(page)
      await mouse.drag(view.rackTile('T'), view.square('B2'))
      await mouse.carry(view.square('B2'), view.square('F6'))
      await interrupt(page)
      await expect(view.part('dragged-tile')).toHaveCount(0)
      await mouse.up()
      await view.expectDraft('CASER_', { B2: 'T' })
    })
  }

  test('Escape ends the first drag of a visit too', async ({ page, view }) => {
    await openGame(page)
    const mouse = mouseOf(page)
    await mouse.carry(view.rackTile('T'), view.square('F6'))
    await page.keyboard.press('Escape')
    await expect(view.part('dragged-tile')).toHaveCount(0)
    await mouse.up()
    await view.expectDraft('CATSER_')
  })

  test('a game that the host has scaled takes the drop under the pointer', async ({ page, view }) => {
    await openGame(page, { host: { body: '<div id="game" style="height:700px;transform:scale(.7)"></div>' } })
    await mouseOf(page).drag(view.rackTile('T'), view.square('N14'))
    await view.expectDraft('CASER_', { N14: 'T' })
  })
})

test.describe('by touch', () => {
  test.use(PHONE)

  test('a touch that the browser takes away leaves the tile where it was', async ({ page, view }) => {
    await openGame(page)
    const finger = await fingerOf(page)
    await finger.carry(view.rackTile('T'), view.square('B2'))
    await finger.touch('touchCancel')
    await expect(view.part('dragged-tile')).toHaveCount(0)
    await finger.drag(view.rackTile('R'), view.square('C3'))
    await view.expectDraft('CATSE_', { C3: 'R' })
  })

  test('a button answers the first tap after a flick', async ({ page, view }) => {
    await openGame(page)
    const finger = await fingerOf(page)
    for (const square of ['F4', 'B2', 'N3']) {
      const [from, to] = [await pointOf(view.rackTile('C')), await pointOf(view.square(square))]
      await finger.down(from)
      for (const share of [0.2, 0.4, 0.6, 0.8, 1]) {
        await finger.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share })
      }
      await finger.up()
      await view.expectDraft('ATSER_', { [square]: 'C' })
      await finger.tap(view.part('recall'))
      await view.expectDraft('CATSER_')
    }
  })

  test('a button acts once after a drag that the browser does not take for a flick', async ({ page, view }) => {
    await openGame(page)
    await view.part('shuffle').evaluate((button) => button.addEventListener('click', () => events.push('shuffle')))
    const finger = await fingerOf(page)
    await finger.carry(view.rackTile('C'), view.square('F4'))
    await finger.upAfterResting()
    await finger.tap(view.part('shuffle'))
    await finger.tap(view.part('recall'))
    await expect(view.rackTiles).toHaveCount(7)
    expect(await page.evaluate(() => events.filter((event) => event === 'shuffle'))).toHaveLength(1)
  })

  test('a second finger on another tile changes nothing', async ({ page, view }) => {
    await openGame(page)
    const finger = await fingerOf(page)
    const [held, other, end] = await Promise.all(
      [view.square('B2'), view.rackTile('R'), view.square('D4')].map(pointOf),
    )
    await finger.carry(view.rackTile('T'), held)
    await finger.touch('touchStart', held, other)
    await finger.touch('touchMove', end, { x: other.x, y: other.y - 200 })
    await expect(view.part('dragged-tile')).toHaveAttribute('data-letter', 'T')
    await finger.up()
    await view.expectDraft('CASER_', { D4: 'T' })
  })

  test('the phone can be turned during a drag', async ({ page, view }) => {
    await openGame(page)
    const finger = await fingerOf(page)
    await finger.carry(view.rackTile('T'), view.square('B2'))
    await page.setViewportSize({ width: 844, height: 390 })
    await expect.poll(async () => (await view.part('rack').boundingBox()).x).toBeGreaterThan(380)
    await finger.move(view.square('G7'))
    await finger.up()
    await view.expectDraft('CASER_', { G7: 'T' })
  })
})
