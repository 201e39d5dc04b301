import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { boardMove, chat, emptyState, initialise } from '../support/frames'
import { layoutFaults } from '../support/layout'
import { mockServer } from '../support/mockServer'
import { mouseOf } from '../support/pointers'
import { DESKTOP, expect, openGame, PHONE, SOCKET_URL, test } from '../support/table'

test.use(DESKTOP)

const EXAMPLE = pathToFileURL('examples/own-server.html').href
const OFFLINE = { options: { websocketUrl: null } }

test('the script and the stylesheet are pure ASCII, and gzip to at most 100,000 bytes', () => {
  const files = ['dist/wordify.umd.js', 'dist/wordify-ui.css'].map((path) => readFileSync(path))
  for (const file of files) expect(file.findIndex((byte) => byte > 127)).toBe(-1)
  expect(files.reduce((total, file) => total + gzipSync(file, { level: 9 }).length, 0)).toBeLessThanOrEqual(100_000)
})

for (const { viewport } of [DESKTOP, PHONE]) {
  test(`the example page works from a file and does not scroll, at ${viewport.width} px`, async ({ page, view }) => {
    await page.setViewportSize(viewport)
    await page.goto(EXAMPLE)
    expect(Object.values(await view.board()).join('')).toBe('HELLO')
    await mouseOf(page).drag(view.rackTile('W'), view.square('L7'))
    await view.expectDraft('RLD_', { L7: 'W' })
    await expect(view.part('submit')).toBeDisabled()
    expect(await page.evaluate(layoutFaults)).toEqual([])
  })
}

test('the example page plays on the server that it is given', async ({ page, view }) => {
  await mockServer(page, SOCKET_URL, [initialise({ rack: 'QUIZ' })])
  await page.goto(`${EXAMPLE}?socket=${SOCKET_URL}`)
  await view.expectDraft('QUIZ')
})

test('the global has the whole API', async ({ page }) => {
  await openGame(page, OFFLINE)
  expect(
    await page.evaluate(() => ({
      exported: Object.keys(Wordify).sort(),
      instance: Object.keys(game).sort(),
      board: [Wordify.BOARD_SIZE, Wordify.BOARD_LAYOUT[0].slice(0, 4)],
    })),
  ).toEqual({
    exported: ['BOARD_LAYOUT', 'BOARD_SIZE', 'ENGLISH_TILES', 'SPANISH_TILES', 'createWordify'],
    instance: ['app', 'connect', 'connectionState', 'controller', 'disconnect', 'unmount', 'updateState'],
    board: [15, ['TripleWord', 'Normal', 'Normal', 'DoubleLetter']],
  })
})

test('the controller is there from connect until disconnect', async ({ page, view }) => {
  const server = await openGame(page, OFFLINE)
  const status = () => page.evaluate(() => [game.connectionState.value, game.controller && typeof game.controller])
  expect(await status()).toEqual(['disconnected', null])
  await page.evaluate((url) => game.connect(url), SOCKET_URL)
  await expect(view.part('pass')).toBeEnabled()
  expect(await status()).toEqual(['connected', 'object'])
  await page.evaluate(() => game.controller.submitPassMove())
  await server.next('passMove')
  await page.evaluate(() => game.disconnect())
  expect(await status()).toEqual(['disconnected', null])
  await page.evaluate(() => game.unmount())
  await expect(page.locator('#game')).toBeEmpty()
})

test('onEvent tells of the connection, turns, moves and chat', async ({ page }) => {
  const server = await openGame(page, { frame: initialise({ moves: [boardMove(0, 'H8', 'HELLO')] }) })
  server.send(boardMove(1, 'H9', 'OX'), chat(1, 'go on'))
  await expect
    .poll(() => page.evaluate(() => events))
    .toMatchObject([
      { type: 'connection', state: 'connecting' },
      { type: 'connection', state: 'connected' },
      { type: 'turn', player: 1, isMine: false },
      { type: 'move', player: 1, isMine: false, index: 1, move: { type: 'boardMove', overallScore: 10 } },
      { type: 'turn', player: 0, isMine: true },
      { type: 'chat', isMine: false, message: { user: 'south', message: 'go on' } },
    ])
})

test('a bad state, selector or URL throws an error that names it, and the last good state stays', async ({
  page,
  view,
}) => {
  await openGame(page)
  const messages = await page.evaluate((state) => {
    const offBoard = [{ position: { x: 16, y: 1 }, tile: { type: 'letter', letter: 'A', value: 1 } }]
    return [
      () => game.updateState({ ...state, placedTiles: offBoard }),
      () => game.connect('ftp://localhost/game'),
      () => Wordify.createWordify('#missing', state),
      () => Wordify.createWordify('#game', { initialState: { ...state, rack: 'CAT' } }),
      () => Wordify.createWordify('#game', { initialState: state, theme: 'pink' }),
      () => Wordify.createWordify('#game'),
    ].map((call) => {
      try {
        call()
      } catch (error) {
        return error.message
      }
    })
  }, emptyState())
  expect(messages).toEqual(
    [/placedTiles\S*position\.x.*15/, /url.*ftp/, /#missing/, /initialState\.rack/, /theme.*pink/, /initialState/].map(
      (pattern) => expect.stringMatching(pattern),
    ),
  )
  await view.expectDraft('CATSER_')
  await expect(view.part('pass')).toBeEnabled()
})
