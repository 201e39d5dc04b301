import { boardMove, chat, initialise, passMove, transcriptAt } from '../support/frames'
import { datedInput, fingerOf, mouseOf, pointOf } from '../support/pointers'
import { DESKTOP, expect, openGame, PHONE, test } from '../support/table'

const MOVES = /boardMove|passMove|exchangeMove/
const movesSent = (server) => server.received.filter(({ command }) => MOVES.test(command))

for (const [kind, device] of [
  ['mouse', DESKTOP],
  ['touch', PHONE],
]) {
  test.describe(`repeated presses by ${kind}`, () => {
    test.use(device)

    test('never go from Back to game to Submit, until there is a pause', async ({ page, view }) => {
      const server = await openGame(page)
      const input = await datedInput(page, kind)
      await view.type('A1', 'c')
      const submit = await pointOf(view.part('submit'))
      await view.showMove(0)
      await input.tap(submit, 6)
      await view.showMove(0)
      await input.tapEach([-20, 20, -10].map((drift) => ({ ...submit, x: submit.x + drift })))
      await expect(view.part('submit')).toBeEnabled()
      expect(movesSent(server)).toEqual([])
      await input.tap(submit)
      expect(await server.next('boardMove')).toHaveLength(1)
    })

    test('choose a tile, lay it, replace it, take it back and offer it, each once', async ({ page, view }) => {
      await openGame(page)
      const input = await datedInput(page, kind)
      await input.tap(view.rackTile('C'), 2)
      await expect(view.rackTile('C')).toHaveAttribute('aria-pressed', 'true')
      await input.tap(view.square('B2'), 2)
      await view.expectDraft('ATSER_', { B2: 'C' })
      await input.tap(view.rackTile('E'))
      await input.tap(view.square('B2'), 2)
      await view.expectDraft('CATSR_', { B2: 'E' })
      await input.tap(view.square('B2'), 2)
      await view.expectDraft('CATSER_')
      await input.tap(view.part('exchange'), 2)
      await input.tap(view.part('exchange-picker').locator('[data-letter=A]'), 2)
      await expect(view.part('confirm')).toHaveText('Exchange 1 tile')
    })
  })
}

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 720 } })

  test('the second half of a double tap never reaches Submit, and a later tap does', async ({ page, view }) => {
    const server = await openGame(page)
    const finger = await fingerOf(page)
    await view.type('A1', 'cxt')
    const submit = await view.part('submit').boundingBox()

    /** Dated, as a slow machine would otherwise part the two taps. */
    async function doubleTapOverSubmit(button) {
      await pointOf(page.locator('.wordify [role=dialog], [data-part=back-to-game]'))
      const box = await button.boundingBox()
      const point = { x: Math.max(box.x, submit.x) + 8, y: Math.max(box.y, submit.y) + 4 }
      expect([point.x < box.x + box.width, point.y < submit.y + submit.height]).toEqual([true, true])
      await finger.doubleTap(point)
      await expect(button).toHaveCount(0)
    }

    await view.part('pass').click()
    await doubleTapOverSubmit(page.getByRole('button', { name: 'Cancel' }))
    await view.showMove(0)
    await doubleTapOverSubmit(view.part('back-to-game'))
    await view.square('B1').click()
    await doubleTapOverSubmit(page.getByRole('button', { name: 'Back to the rack' }))
    expect(movesSent(server)).toEqual([])

    await finger.tap({ x: submit.x + submit.width - 5, y: submit.y + submit.height - 5 })
    expect(await server.next('boardMove')).toHaveLength(2)
  })

  test('a zoomed board follows the opponent, and can close in on the first tile', async ({ page, view }) => {
    await page.addInitScript(() => localStorage.setItem('wordify_settings', '{"version":1,"autoZoom":true}'))
    const server = await openGame(page, { frame: initialise({ moves: [boardMove(0, 'H8', 'HELLO')] }) })
    const finger = await fingerOf(page)
    const corner = await pointOf(view.square('C3'))
    await finger.pinch(corner, 30, 90)
    await expect(view.square('L14')).not.toBeInViewport()
    server.send(boardMove(1, 'K14', 'OX'))
    await expect(view.square('L14')).toBeInViewport({ ratio: 0.9 })

    await page.getByRole('button', { name: 'Show the whole board' }).click()
    await pointOf(view.part('board'))
    await finger.drag(view.rackTile('C'), view.square('B2'))
    await expect(view.square('O15')).not.toBeInViewport()
    await expect(view.square('B2')).toBeInViewport()
    await view.part('recall').click()
    await expect(view.square('O15')).toBeInViewport()
  })
})

test.describe('on a desktop', () => {
  test.use(DESKTOP)

  test('a held Enter or a double click leaves a dialog waiting', async ({ page, view }) => {
    const server = await openGame(page)
    await view.part('pass').focus()
    for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter')
    await page.keyboard.up('Enter')
    for (const next of ['pass', 'exchange', null]) {
      await expect(view.part('confirm')).toBeVisible()
      await page.keyboard.press('Escape')
      if (next) await view.part(next).dblclick()
    }
    expect(movesSent(server)).toEqual([])
  })

  for (const key of ['Enter', ' ']) {
    test(`"${key}" pressed again and again leaves the question open, and answers it after a pause`, async ({
      page,
      view,
    }) => {
      const server = await openGame(page)
      const input = await datedInput(page)
      await view.part('pass').focus()
      await input.press(key, 6)
      await expect(view.part('confirm')).toBeFocused()
      expect(movesSent(server)).toEqual([])
      await input.press(key)
      await expect.poll(() => movesSent(server)).toHaveLength(1)
    })
  }

  test('a second Enter submits nothing after leaving a replay, laying a tile or naming a blank', async ({
    page,
    view,
  }) => {
    const server = await openGame(page)
    const input = await datedInput(page)
    await view.rackTile('C').click()
    await view.square('A1').focus()
    await input.press('Enter', 2)
    await view.showMove(0)
    await view.part('back-to-game').focus()
    await input.press('Enter', 2)
    await mouseOf(page).drag(view.rackTile('_'), view.square('B1'))
    await expect(view.part('blank-picker')).toBeVisible()
    await input.press('Enter', 2)
    await view.expectDraft('ATSER', { A1: 'C', B1: 'a' })
    expect(movesSent(server)).toEqual([])
    await input.press('Enter')
    expect(await server.next('boardMove')).toHaveLength(2)
  })

  test('Enter submits after a drag by mouse, wherever that ended', async ({ page, view }) => {
    const server = await openGame(page)
    await mouseOf(page).drag(view.rackTile('C'), view.square('A1'))
    await mouseOf(page).drag(view.rackTile('A'), view.rackTile('R'))
    await page.keyboard.press('Enter')
    expect(await server.next('boardMove')).toHaveLength(1)
  })

  test('a link in the menu is followed, and Back returns to the game in one step', async ({ page, view }) => {
    await openGame(page, { options: { actions: [{ label: 'Lobby', href: '/lobby' }] } })
    await view.chooseInMenu('action')
    await expect(page).toHaveURL(/lobby$/)
    await page.goBack()
    await expect(view.part('submit')).toBeVisible()
    await view.chooseInMenu('open-settings')
    await page.keyboard.press('Escape')
    await expect(view.part('open-more')).toBeFocused()
  })

  test('a double click still points the arrow down, and Pass then Confirm needs no pause', async ({ page, view }) => {
    const server = await openGame(page)
    await view.square('A1').dblclick()
    await page.keyboard.type('ca')
    await view.expectDraft('TSER_', { A1: 'C', A2: 'A' })
    await view.pass()
    await expect.poll(() => movesSent(server)).toMatchObject([{ command: 'passMove' }])
  })

  test("the unseen tiles follow a replay's bag", async ({ page, view }) => {
    await page.setViewportSize({ width: 1440, height: 860 })
    const { frame, moves } = transcriptAt('english-two-players', 8)
    await openGame(page, { frame })
    await expect(view.part('unseen')).toContainText(`${moves[7].payload.tilesRemaining} in the bag`)
    await view.showMove(0)
    await expect(view.part('unseen')).toContainText(`${moves[0].payload.tilesRemaining} in the bag`)
  })

  test('a game that fills the page takes keys at once, and a wobbling tap selects', async ({ page, view }) => {
    await openGame(page, { frame: initialise({ moves: [] }) })
    await page.keyboard.type('cat')
    await view.expectDraft('SER_', { H8: 'C', I8: 'A', J8: 'T' })
    await page.reload()
    await expect(view.part('submit')).toBeEnabled()
    await page.keyboard.type('s')
    await view.expectDraft('ER_', { H8: 'C', I8: 'A', J8: 'T', K8: 'S' })
    await mouseOf(page).drag(view.rackTile('E'), view.rackTile('E'))
    await expect(view.rackTile('E')).toHaveAttribute('aria-pressed', 'true')
  })

  test('Back leaves a replay, and a chat scrolled up stays there through a reconnection', async ({ page, view }) => {
    await page.clock.install()
    const lines = Array.from({ length: 60 }, (_, index) => chat(index + 1, `line ${index + 1}`))
    const frame = initialise({ moves: [boardMove(0, 'H8', 'HELLO'), passMove(1)] })
    const server = await openGame(page, { frame, after: lines, from: '/before' })
    await view.showMove(0)
    await page.goBack()
    await expect(view.part('submit')).toBeVisible()

    await expect(view.part('chat-message').last()).toBeInViewport()
    await expect(view.part('chat-message')).toHaveCount(60)
    await view.part('chat-message').first().scrollIntoViewIfNeeded()
    await server.dropAndReturn()
    await expect(view.part('notice')).toHaveAttribute('data-kind', 'online')
    await expect(view.part('chat-message').first()).toBeInViewport()
  })
})
