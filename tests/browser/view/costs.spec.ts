import { longGame } from '../../fixtures/longGame'
import { callsDuring, heapGrowth, metersOf, painted, watchSquares } from '../support/costs'
import { squareOf } from '../support/frames'
import { settled } from '../support/layout'
import { fingerOf, pointOf } from '../support/pointers'
import { expect, openGame, PHONE, test } from '../support/table'

test.use(PHONE)

let turns
test.beforeAll(async () => void (turns = await longGame()))

test('the history and the chat are built when they are first opened, and then kept', async ({ page, view }) => {
  await openGame(page, { frame: turns[14].initialise })
  for (const [panel, part] of Object.entries({ history: 'notes', chat: 'chat-input' })) {
    await expect(view.part(part)).toHaveCount(0)
    await view.openPanel(panel)
    await expect(view.part(part)).toBeVisible()
    await view.part('close-panel').tap()
    await expect(view.part(part)).toBeHidden()
    await expect(view.part(part)).toBeAttached()
  }
})

test("a local table's next game clears the notes, though their panel was never opened", async ({ page }) => {
  const notes = () => page.evaluate(() => localStorage.wordify_notes_one)
  await page.addInitScript(() => (localStorage.wordify_notes_one = JSON.stringify({ version: 1, text: 'QI' })))
  const { state } = turns[14]
  const options = { websocketUrl: null, isLocal: true, computers: [null, 'easy'] }
  await openGame(page, { options: { ...options, initialState: { ...state, gameEnded: true } } })
  expect(await notes()).toContain('QI')
  await page.evaluate((next) => game.updateState(next), state)
  await expect.poll(notes).toBeUndefined()
})

test('a game of 14 moves has at most 700 elements', async ({ page, view }) => {
  await openGame(page, { frame: turns[14].initialise })
  await view.openPanel('history')
  await expect(view.part('move')).toHaveCount(14)
  expect(await page.locator('.wordify, .wordify *').count()).toBeLessThanOrEqual(700)
})

test('a drag across the board lays nothing out and calls few functions', async ({ page, view }) => {
  await openGame(page, { frame: turns[14].initialise })
  const [finger, meters] = [await fingerOf(page), await metersOf(page)]
  const { x, y } = await pointOf(view.square('B2'))
  await finger.carry(view.rackTiles.first(), { x, y })
  await painted(page)
  await settled(page)
  const drag = async () => {
    for (let step = 1; step <= 20; step++) await finger.move({ x: x + 7 * step, y: y + 5 * step })
  }
  expect((await meters.during(drag)).LayoutCount).toBe(0)
  // Following the finger takes about 23 calls a step. The drop, which renders components, takes thousands.
  const maxCalls = 20 * 35
  expect(await callsDuring(page, drag)).toBeLessThan(maxCalls)
  expect(await callsDuring(page, () => finger.up())).toBeGreaterThan(maxCalls)
})

test('a live move touches only its own squares and those of the move before', async ({ page, view }) => {
  const server = await openGame(page, { frame: turns[13].initialise })
  const oldBadge = await view.part('last-move-score').locator('..').getAttribute('data-square')
  await watchSquares(page)
  server.send(turns[14].move)
  await expect(view.part('board').locator('[data-part=tile]')).toHaveCount(turns[14].state.placedTiles.length)
  const newBadge = await view.part('last-move-score').locator('..').getAttribute('data-square')
  const placed = [13, 14].flatMap((count) => turns[count].move.payload.placed.map(({ pos }) => squareOf(pos)))
  expect(new Set(await page.evaluate('[...touched]'))).toEqual(new Set([...placed, oldBadge, newBadge]))
})

test('the heap after 80 mounts is within 400 kB of that after 40', async ({ page }) => {
  await openGame(page, { options: { websocketUrl: null } })
  expect(await heapGrowth(page, { initialState: turns[14].state, gameId: 'one' })).toBeLessThan(400_000)
})
