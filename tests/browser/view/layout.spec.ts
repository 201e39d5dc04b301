import { requireLiberationFonts } from '../support/fonts'
import { boardMove, chat, initialise, passMove, players, transcriptAt } from '../support/frames'
import { layoutFaults, SCREENS, settled } from '../support/layout'
import { DESKTOP, expect, openGame, PHONE, test } from '../support/table'

test.beforeEach(requireLiberationFonts)

const LONG_NAMES = ['W'.repeat(60), 'María de los Ángeles Fernández de la Torre', 'x', '']

/** The fullest table: four long names, high scores, and a long word in the chat. */
function crowdedGame(locale = 'es') {
  const { moves } = transcriptAt('observer-four-players', 12)
  const frame = initialise({
    moves: moves.slice(0, 12),
    players: players([488, 1204, 356, 299], LONG_NAMES),
    playerMove: 1,
  })
  return { frame, options: { locale }, after: [chat(1, 'w'.repeat(500), LONG_NAMES[1])] }
}

function clubGame(payload) {
  const game = crowdedGame('fr')
  const clocks = [59_000, 1_500_000, -540_000, 3_500_000].map((remainingMs, seat) => ({
    remainingMs,
    isRunning: !seat,
  }))
  const moveCommands = [passMove(0), passMove(1), passMove(2), boardMove(3, 'H8', 'HELLO')]
  const rules = { challenge: 'double', clock: { minutes: 59, overtimeMinutes: 10 } }
  Object.assign(game.frame.payload, {
    moveCommands,
    players: players([488, 204, 356, 299], LONG_NAMES),
    clocks,
    rules,
    ...payload,
  })
  return game
}

async function expectTidy(page, inset) {
  await settled(page)
  await expect.poll(() => page.evaluate(layoutFaults, inset)).toEqual([])
}

for (const { width, height, board, tile } of SCREENS) {
  test(`at ${width}x${height} the board is at least ${board} px, and everything fits`, async ({ page, view }) => {
    await page.setViewportSize({ width, height })
    const server = await openGame(page, crowdedGame())
    const box = await view.part('board').boundingBox()
    expect(box.width).toBeGreaterThanOrEqual(board)
    expect(box.height).toBeCloseTo(box.width, 0)
    expect((await view.rackTiles.first().boundingBox()).width).toBeGreaterThanOrEqual(tile)
    for (const shown of [...(await view.part('player-score').all()), view.part('tiles-remaining')]) {
      await expect(shown).toBeInViewport({ ratio: 1 })
    }
    await expect(page.getByText('Tu turno').first()).toBeVisible()
    await expect(view.part('last-move-score')).toBeVisible()
    await expectTidy(page)

    await view.type('A1', 'cat')
    await view.part('submit').click()
    await server.next('boardMove')
    server.reply('error', { error: 'A long text that nobody foresaw. '.repeat(9) })
    await expect(view.part('notice')).toBeVisible()
    await expectTidy(page)
    expect(await view.part('board').boundingBox()).toEqual(box)

    const panels = width < 900 ? ['open-scores', 'open-history', 'open-chat'] : []
    for (const opener of [
      ...panels.map(view.part),
      view.part('exchange'),
      view.part('tiles-remaining'),
      view.rackTile('_'),
    ]) {
      await opener.click()
      await expectTidy(page)
      const overflows = (lists) => lists.filter((list) => list.scrollWidth > list.clientWidth).length
      expect(await page.locator('.wf-scroller').evaluateAll(overflows)).toBe(0)
      await page.keyboard.press('Escape')
    }
  })
}

/** Widths and heights that fall on both sides of every change of layout. */
const SWEEP = [320, 360, 390, 480, 600, 768, 899, 900, 1100, 1440].flatMap((width) =>
  [360, 519, 568, 720, 860, 1024]
    .map((height) => ({ width, height }))
    .filter(({ height }) => height > 560 || width >= 600),
)

for (const [name, game] of Object.entries({
  'two players': { frame: initialise({ players: players([488, 1204], LONG_NAMES) }), options: { locale: 'fr' } },
  'the end of a game of three': transcriptAt('spanish-three-players'),
  'four players': crowdedGame(),
  'four clocks and a challenge': clubGame(),
  'a play that went out': clubGame({ lastPlayWentOut: true }),
  'the end of a game of four': transcriptAt('observer-four-players'),
})) {
  test(`${name}: everything fits, at ${SWEEP.length} sizes`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await openGame(page, game)
    const faults = []
    for (const size of SWEEP) {
      await page.setViewportSize(size)
      for (const fault of await page.evaluate(layoutFaults)) faults.push(`${size.width}x${size.height}: ${fault}`)
    }
    expect(faults).toEqual([])
  })
}

test('names that begin alike keep their ends in a narrow card', async ({ page, view }) => {
  await page.setViewportSize(PHONE.viewport)
  await openGame(page, {
    frame: initialise({ players: players([0, 0, 0, 0], ['', '', '', '']) }),
    options: { locale: 'es' },
  })
  for (const seat of [1, 2, 3, 4]) {
    await expect(view.part('player').locator('bdi').getByText(String(seat), { exact: true })).toBeInViewport({
      ratio: 0.95,
    })
  }
})

test('the history stays at its end when the host makes room for something as a move arrives', async ({
  page,
  view,
}) => {
  await page.setViewportSize(DESKTOP.viewport)
  const { frame, moves } = transcriptAt('english-two-players', 22)
  const server = await openGame(page, { frame, host: { body: '<div id="game" style="height: 700px"></div>' } })
  await expect(view.part('move').last()).toBeInViewport({ ratio: 0.9 })
  await page.evaluate(() => {
    const shrink = () => setTimeout(() => (document.querySelector('#game').style.height = '600px'))
    new MutationObserver(shrink).observe(document.querySelector('[data-part=move]').parentElement, { childList: true })
  })
  server.send(moves[22])
  await expect(page.locator('#game')).toHaveCSS('height', '600px')
  await expect(view.part('move').nth(22)).toBeInViewport({ ratio: 0.9 })
})

test('a tall desktop keeps the unseen tiles above the chat, and the result never covers the board', async ({
  page,
  view,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 })
  const { frame, moves } = transcriptAt('english-two-players', 23)
  const server = await openGame(page, { frame })
  await expect(view.part('unseen')).toBeInViewport()
  expect((await view.part('unseen').boundingBox()).y).toBeLessThan((await view.part('chat-input').boundingBox()).y)
  server.send(moves.at(-1))
  for (const size of [DESKTOP.viewport, PHONE.viewport, { width: 844, height: 390 }]) {
    await page.setViewportSize(size)
    const [board, result] = [await view.part('board').boundingBox(), await view.part('result').boundingBox()]
    expect(result.x >= board.x + board.width || result.y >= board.y + board.height).toBe(true)
  }
  await server.drop()
  await expect(view.part('notice')).toBeVisible()
})

test('a desktop has scores, potential score and history on the left, chat on the right, and the rack below', async ({
  page,
  view,
}) => {
  await page.setViewportSize(DESKTOP.viewport)
  await openGame(page)
  const [board, player, score, move, input, rack, submit] = await Promise.all(
    ['board', 'player', 'potential-score', 'move', 'chat-input', 'rack', 'submit'].map((name) =>
      view.part(name).first().boundingBox(),
    ),
  )
  for (const left of [player, score, move]) expect(left.x + left.width).toBeLessThan(board.x)
  expect([move.y, score.y, player.y].sort((a, b) => a - b)).toEqual([player.y, score.y, move.y])
  expect(input.x).toBeGreaterThan(board.x + board.width)
  for (const below of [rack, submit]) expect(below.y).toBeGreaterThan(board.y + board.height)
  await expect(view.part('open-chat')).toBeHidden()

  const [recall, shuffle] = await Promise.all(['recall', 'shuffle'].map((name) => view.part(name).boundingBox()))
  expect(recall.x + recall.width).toBeLessThanOrEqual(rack.x)
  expect(rack.x + rack.width).toBeLessThanOrEqual(shuffle.x)

  const scoreBox = () => view.part('potential-score').locator('..').boundingBox()
  const whileEmpty = await scoreBox()
  await view.type('A1', 'ca')
  await expect(view.part('potential-score')).toHaveText('20')
  expect(await scoreBox()).toEqual(whileEmpty)
})

test('a phone on its side has the controls beside the board', async ({ page, view }) => {
  await page.setViewportSize({ width: 844, height: 390 })
  await openGame(page)
  const board = await view.part('board').boundingBox()
  for (const name of ['rack', 'pass'])
    expect((await view.part(name).boundingBox()).x).toBeGreaterThan(board.x + board.width)
})

test.describe('with a notch', () => {
  test.use(PHONE)

  for (const [viewport, insets] of [
    [PHONE.viewport, { top: 47, right: 0, bottom: 34, left: 0 }],
    [
      { width: 844, height: 390 },
      { top: 0, right: 47, bottom: 21, left: 47 },
    ],
  ]) {
    test(`the safe area is respected at ${viewport.width} px`, async ({ page }) => {
      await page.setViewportSize(viewport)
      await openGame(page, crowdedGame('en'))
      const devtools = await page.context().newCDPSession(page)
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets })
      await expectTidy(page, insets)
    })
  }
})

test('the three tile styles differ, and letters grow with the board', async ({ page, view }) => {
  await page.setViewportSize(PHONE.viewport)
  await openGame(page)
  await view.type('A1', 'c')
  await settled(page)
  const tileOn = (square) => view.square(square).locator('[data-part=tile]')
  expect(await tileOn('H8').boundingBox()).toEqual(await view.square('H8').boundingBox())
  await expect(tileOn('H8')).toHaveCSS('box-shadow', 'none')
  await expect(tileOn('H8')).toHaveCSS('border-radius', '0px')
  await expect(tileOn('A1')).toHaveCSS('box-shadow', /inset/)
  await expect(view.rackTile('A')).toHaveCSS('border-top-width', '1px')
  await expect(view.rackTile('A')).not.toHaveCSS('border-radius', '0px')

  const letterSize = () => tileOn('H8').evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize))
  const small = await letterSize()
  await page.setViewportSize({ width: 1920, height: 1080 })
  await expect.poll(letterSize).toBeGreaterThan(2 * small)
})
