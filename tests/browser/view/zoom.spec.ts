import { fingerOf, pointOf } from '../support/pointers'
import { expect, openGame, PHONE, test } from '../support/table'

test.use(PHONE)

const widthOf = async (locator) => (await locator.boundingBox()).width
const pageView = (page) => page.evaluate(() => ({ scale: visualViewport.scale, x: scrollX, y: scrollY }))

test('a pinch zooms the board alone, a finger pans it, and drops land under the finger', async ({ page, view }) => {
  await openGame(page)
  const finger = await fingerOf(page)
  const width = await widthOf(view.square('H8'))
  await finger.pinch(await pointOf(view.square('H6')), 60, 120)
  await expect.poll(() => widthOf(view.square('H8'))).toBeCloseTo(2 * width, 0)

  const before = await pointOf(view.square('G5'))
  await finger.drag(before, { x: before.x + 80, y: before.y + 40 })
  await expect.poll(async () => (await pointOf(view.square('G5'))).x).toBeCloseTo(before.x + 80, 0)

  await finger.drag(view.rackTile('C'), view.square('F5'))
  await finger.drag(view.square('F5'), view.square('G6'))
  await finger.tap(view.rackTile('A'))
  await finger.tap(view.square('H6'))
  await view.expectDraft('TSER_', { G6: 'C', H6: 'A' })
  expect(await pageView(page)).toEqual({ scale: 1, x: 0, y: 0 })

  await page.getByRole('button', { name: 'Show the whole board' }).tap()
  await expect.poll(() => widthOf(view.square('H8'))).toBeCloseTo(width, 1)
})

test('a drop beside a zoomed board does not land on a square that is out of sight', async ({ page, view }) => {
  await openGame(page)
  const finger = await fingerOf(page)
  await finger.pinch(await pointOf(view.square('H8')), 60, 150)
  await finger.drag(view.rackTile('C'), view.part('player').first())
  await view.expectDraft('CATSER_')
})

test('nothing zooms unasked: not a drop, a double tap, or a pinch outside the board', async ({ page, view }) => {
  await openGame(page)
  const finger = await fingerOf(page)
  const width = await widthOf(view.square('H8'))
  await finger.drag(view.rackTile('C'), view.square('F5'))
  await finger.tap(view.square('B2'))
  await finger.tap(view.square('B2'))
  await finger.pinch(await pointOf(view.part('player').last()), 40, 120)
  expect(await widthOf(view.square('H8'))).toBe(width)
  expect(await pageView(page)).toEqual({ scale: 1, x: 0, y: 0 })
})
