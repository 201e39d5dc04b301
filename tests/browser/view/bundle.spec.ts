import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { gzipSync } from 'node:zlib'
import { emptyState, initialise } from '../support/frames'
import { expectIconButton } from '../support/iconButton'
import { layoutFaults } from '../support/layout'
import { expectLazyReview } from '../support/lazyReview'
import { mockServer } from '../support/mockServer'
import { mouseOf } from '../support/pointers'
import { SITE, staticSite } from '../support/staticSite'
import { DESKTOP, expect, openGame, PHONE, SOCKET_URL, test } from '../support/table'

test.use(DESKTOP)

const EXAMPLE = pathToFileURL('examples/own-server.html').href
const OFFLINE = { options: { websocketUrl: null } }

test('the script and the stylesheet are pure ASCII, and gzip to at most 180,000 bytes', () => {
  const files = ['dist/wordify.umd.js', 'dist/wordify-ui.css'].map((path) => readFileSync(path))
  for (const file of files) expect(file.findIndex((byte) => byte > 127)).toBe(-1)
  expect(files.reduce((total, file) => total + gzipSync(file, { level: 9 }).length, 0)).toBeLessThanOrEqual(180_000)
})

test('the scripts that are one file hold the review, and import nothing but the study board', () => {
  for (const [name, imports] of Object.entries({ 'wordify.umd.js': 1, 'round.js': 1, 'viewer.js': 0 })) {
    const script = readFileSync(`dist/${name}`, 'utf8')
    expect([script.includes('costly-turn'), script.split(/\bimport\(/).length - 1], name).toEqual([true, imports])
  }
})

test('the ES module fetches the review when it is first opened, under a strict policy', async ({
  page,
  context,
  view,
}) => {
  const initialState = { ...emptyState(), moveHistory: [{ type: 'pass' }], gameEnded: true }
  await staticSite(context, null, {
    'index.html': `<!doctype html><link rel="stylesheet" href="dist/wordify-ui.css"><div id="game"></div>
      <script type="module" src="start.js"></script>`,
    'start.js': `import { createAdviser } from './dist/local.js'
      import { createWordify } from './dist/wordify.es.js'
      createWordify('#game', { initialState: ${JSON.stringify(initialState)}, adviser: createAdviser({ language: 'en' }) })`,
  })
  await expectLazyReview(page, view, SITE)
})

test("wf-icon-button styles a host's button", async ({ page, view }) => {
  await openGame(page)
  await view
    .part('open-more')
    .evaluate((own) => own.insertAdjacentHTML('afterend', '<button id="home" class="wf-icon-button">H</button>'))
  await expectIconButton(page.locator('#home'), view)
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
    exported: ['BOARD_LAYOUT', 'BOARD_SIZE', 'ENGLISH_TILES', 'FRENCH_TILES', 'SPANISH_TILES', 'createWordify'],
    instance: [
      'app',
      'connect',
      'connectionState',
      'controller',
      'disconnect',
      'setConnectionState',
      'unmount',
      'updateState',
    ],
    board: [15, ['TripleWord', 'Normal', 'Normal', 'DoubleLetter']],
  })
})

test('unmounting leaves no timer, listener or socket', async ({ page, view }) => {
  await page.clock.install()
  const server = await openGame(page, OFFLINE)
  const devtools = await page.context().newCDPSession(page)
  const listeners = async () => {
    const types = []
    for (const expression of ['window', 'document', 'visualViewport']) {
      const { result } = await devtools.send('Runtime.evaluate', { expression })
      const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })
      types.push(...found.listeners.map(({ type }) => type))
    }
    return types
  }
  await view.part('board').click()
  await page.evaluate(() => game.unmount())
  const before = await listeners()
  await page.evaluate(
    (options) => {
      window.timers = new Set()
      for (const kind of ['Timeout', 'Interval']) {
        const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]]
        window[`clear${kind}`] = (id) => (timers.delete(id), clear(id))
        window[`set${kind}`] = (run, delay) => {
          const id = set(() => (kind === 'Timeout' && timers.delete(id), run()), delay)
          timers.add(id)
          return id
        }
      }
      window.game = Wordify.createWordify('#game', options)
    },
    { initialState: emptyState(), websocketUrl: SOCKET_URL },
  )
  await expect(view.part('pass')).toBeEnabled()
  await view.type('A1', 'cat')
  await view.say('bye')
  const closed = new Promise((resolve) => server.socket.onClose(resolve))
  expect(await listeners()).not.toEqual(before)
  expect(await page.evaluate(() => [timers.size > 0, game.unmount(), timers.size])).toEqual([true, undefined, 0])
  await closed
  expect(await listeners()).toEqual(before)
})
