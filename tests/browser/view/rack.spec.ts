import { boardMove, initialise, passMove, wireTiles } from '../support/frames'
import { mouseOf } from '../support/pointers'
import { DESKTOP, expect, openGame, test } from '../support/table'

test.use(DESKTOP)

const THEIR_TURN = initialise({ moves: [boardMove(0, 'H8', 'HELLO')] })

test('recall is on the left and brings every tile back, and shuffle is on the right', async ({ page, view }) => {
  await openGame(page)
  const [recall, rack, shuffle] = await Promise.all(
    ['recall', 'rack', 'shuffle'].map((name) => view.part(name).boundingBox()),
  )
  expect(recall.x + recall.width).toBeLessThanOrEqual(rack.x)
  expect(rack.x + rack.width).toBeLessThanOrEqual(shuffle.x)

  await view.type('A1', 'caz')
  await view.part('recall').click()
  await view.expectDraft('CATSER_')
  await expect(view.rackTile('_')).toHaveAttribute('data-letter', '')
})

test('off turn the moves are greyed out, and shuffle still works', async ({ page, view }) => {
  await openGame(page, { frame: THEIR_TURN })
  for (const name of ['submit', 'exchange', 'pass']) await expect(view.part(name)).toBeDisabled()
  await view.part('shuffle').click()
  await expect.poll(view.rack).not.toEqual([...'CATSER_'])
  expect((await view.rack()).sort()).toEqual([...'ACERST_'])
})

test("the rack's order survives an opponent's move and a new draw", async ({ page, view }) => {
  const server = await openGame(page, { frame: THEIR_TURN })
  await mouseOf(page).drag(view.rackTile('R'), view.rackTile('C'))
  server.send(passMove(1))
  await expect(view.part('pass')).toBeEnabled()
  await view.expectDraft('RCATSE_')
  await view.type('H9', 'at')
  await page.keyboard.press('Enter')
  await server.next('boardMove')
  server.reply('boardMoveSuccess', { rack: wireTiles('QZ_ESCR') })
  await view.expectDraft('RCSE_QZ')
})

test('with planAhead, tiles are laid off turn, and one that is played over goes back', async ({ page, view }) => {
  const server = await openGame(page, { frame: THEIR_TURN, options: { planAhead: true } })
  await view.type('G9', 'cat')
  await view.expectDraft('SER_', { G9: 'C', H9: 'A', I9: 'T' })
  await expect(view.part('submit')).toBeDisabled()
  server.send(boardMove(1, 'H9', 'AX'))
  await view.expectDraft('ATSER_', { G9: 'C' })
  await expect(view.part('submit')).toBeEnabled()
})

test('tiles move with short animations', async ({ page, view }) => {
  await openGame(page)
  const durations = await view.shuffleAnimations()
  expect(durations.length).toBeGreaterThan(1)
  expect(Math.max(...durations)).toBeLessThanOrEqual(250)
})

test('with reduced motion, nothing is animated', async ({ page, view }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await openGame(page)
  await view.type('A1', 'c')
  await expect(view.square('A1').locator('[data-candidate]')).toHaveCSS('animation-name', 'none')
  expect(await view.shuffleAnimations()).toEqual([])
})
