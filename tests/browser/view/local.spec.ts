import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { layoutFaults } from '../support/layout'
import { SITE, staticSite } from '../support/staticSite'
import { DESKTOP, expect, PHONE, test } from '../support/table'
import { viewOf } from '../support/view'

test.use(DESKTOP)

const AGAINST_COMPUTER = { language: 'en', seats: ['human', 'bot'], level: 'club', gameId: 'today' }

/** Plays the adviser's best move, and waits for the computer's answer. */
async function playOpening(page, view) {
  await expect(view.part('pass')).toBeEnabled()
  await page.evaluate(async () => {
    const moves = await table.adviser.bestMoves(table.initialState, Infinity)
    const play = moves.find(({ type }) => type === 'boardMove')
    if (play) game.controller.submitBoardMove(play.placements)
    else game.controller.submitPassMove()
  })
  await expect(view.part('move')).toHaveCount(2)
}

test('an English game adds at most 700,000 bytes gzipped, and its rules are not in the script that the page runs', () => {
  const [page, worker, words] = ['local.js', 'local.worker.js', 'words/en.bin'].map((file) =>
    readFileSync(`dist/${file}`),
  )
  expect([page, worker, words].reduce((total, file) => total + gzipSync(file).length, 0)).toBeLessThanOrEqual(700_000)
  for (const text of ['First move must go through the star', 'This is not a word file', 'MissingQuotes']) {
    expect([page.includes(text), worker.includes(text)]).toEqual([false, true])
  }
})

test('a strict static site plays from a sub-folder, offline, in two tabs and after a reload', async ({
  context,
  page,
  view,
}) => {
  const site = await staticSite(context, AGAINST_COMPUTER)
  const other = viewOf(await context.newPage())
  await page.goto(SITE)
  await other.part('board').page().goto(SITE)
  await expect(other.part('pass')).toBeEnabled()
  expect(await page.evaluate(() => isSecureContext)).toBe(false)
  expect([...new Set(site.requested)].filter((path) => /words\//.test(path))).toEqual(['dist/words/en.bin'])

  site.failing = /./
  await context.setOffline(true)
  await playOpening(page, view)
  await expect(other.part('move')).toHaveCount(2)
  await other.pass()
  await expect(view.part('move')).toHaveCount(4)
  await expect(view.part('notice').filter({ hasText: /\S/ })).toHaveCount(0)

  const [board, rack] = [await view.board(), await view.rack()]
  site.failing = /^$/
  await context.setOffline(false)
  await page.reload()
  await view.expectDraft(rack)
  expect(await view.board()).toEqual(board)
})

test("with storage blocked, a club's list that fails to come is tried again and played", async ({
  context,
  page,
  view,
  pageErrors,
}) => {
  pageErrors.expected = /ERR_FAILED|words could not be loaded/
  const list = Buffer.from('\uFEFFzzzq a word of ours\r\nCat\r\n', 'utf16le')
  const site = await staticSite(context, { ...AGAINST_COMPUTER, words: 'Our-club.txt' }, { 'Our-club.txt': list })
  site.failing = /Our-club/
  await page.addInitScript(() =>
    Object.defineProperty(window, 'indexedDB', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    }),
  )
  await page.goto(SITE)
  const tryAgain = page.getByRole('button', { name: 'Try again' })
  await expect(tryAgain).toBeVisible()
  site.failing = /^$/
  await tryAgain.click()
  await expect(page.getByText(/not be kept/).first()).toBeVisible()
  await view.pass()
  await expect(view.part('move')).toHaveCount(2)
  await expect(page.getByText('Our-club').first()).toBeVisible()
  expect(await page.evaluate(() => Promise.all(['ZZZQ', 'cat', 'dog'].map(table.adviser.hasWord)))).toEqual([
    true,
    true,
    false,
  ])
})

test("a page's tables share one connection to the database", async ({ context, page, view }) => {
  await staticSite(context, AGAINST_COMPUTER)
  await page.goto(SITE)
  await expect(view.part('pass')).toBeEnabled()
  const opened = await page.evaluate(async (options) => {
    let count = 0
    const { open } = IDBFactory.prototype
    indexedDB.open = (...args) => (count++, open.apply(indexedDB, args))
    const { openLocalTable } = await import(new URL('dist/local.js', location.href).href)
    await openLocalTable({ ...options, gameId: 'another' })
    return count
  }, AGAINST_COMPUTER)
  expect(opened).toBe(0)
})

test.describe('two people', () => {
  const TWO_PEOPLE = { language: 'en', seats: ['human', 'human'], names: ['Ana', 'Bo'], gameId: 'ours' }
  const lookUps = (page) => page.getByRole('group', { name: 'Messages', exact: true })

  test.beforeEach(async ({ context, page }) => {
    await staticSite(context, TWO_PEOPLE, {
      'start.js': `import { openLocalTable } from './dist/local.js'
        window.table = await openLocalTable(${JSON.stringify(TWO_PEOPLE)})
        window.events = []
        window.game = Wordify.createWordify('#game', { ...table, onEvent: (event) => events.push(event) })`,
    })
    await page.goto(SITE)
  })

  const passAtOnce = (page) => page.waitForFunction(() => window.game?.controller?.submitPassMove())

  async function jot(page, view, word) {
    await view.part('notes').fill(`keep ${word}`)
    await page.evaluate((word) => game.controller.requestDefinition(word), word)
    await expect(lookUps(page)).toContainText(new RegExp(word, 'i'))
  }

  async function expectNothingPrivate(page, view) {
    await expect(view.part('notes')).toHaveCount(0)
    await expect(page.locator('.wordify')).not.toContainText(/quiz|jinx/i)
  }

  async function takeDevice(page, view, name) {
    await expect(view.part('show-rack')).toContainText(name)
    await expectNothingPrivate(page, view)
    await expect(view.part('sort')).toBeDisabled()
    // Turns pass here so fast that a real click would be taken for a slip of the last one.
    await view.part('show-rack').dispatchEvent('click')
  }

  test('each see their own notes and look-ups, and only in that game', async ({ page, view }) => {
    const players = Object.entries({ Ana: 'quiz', Bo: 'jinx' })
    for (const [name, word] of players) {
      await takeDevice(page, view, name)
      await expect(lookUps(page)).not.toContainText(/quiz|jinx/i)
      await jot(page, view, word)
      await passAtOnce(page)
    }
    await expect(view.part('move')).toHaveCount(2)
    await page.reload()
    for (const [name, word] of players) {
      await takeDevice(page, view, name)
      await expect(view.part('notes')).toHaveValue(`keep ${word}`)
      await expect(lookUps(page).locator('p')).toHaveText([new RegExp(word, 'i')])
      await passAtOnce(page)
    }
    await expect(view.part('result')).toBeVisible()
    await expectNothingPrivate(page, view)
    const result = await view.part('result').getByRole('heading').innerText()
    expect(result).toMatch(/Ana|Bo/)
    await expect(view.part('celebration').locator('b')).toHaveAttribute('data-text', result)

    await view.part('play-again').click()
    for (const [name] of players) {
      await takeDevice(page, view, name)
      await expect(view.part('notes')).toHaveValue('')
      await expect(lookUps(page)).not.toContainText(/quiz|jinx/i)
      await passAtOnce(page)
    }
  })

  for (const moves of [0, 2]) {
    test(`who start again after ${moves} moves keep nothing of the last game`, async ({ page, view }) => {
      for (let move = 1; move <= moves; move++) {
        await passAtOnce(page)
        await expect(view.part('move')).toHaveCount(move)
      }
      await takeDevice(page, view, 'Ana')
      await jot(page, view, 'quiz')
      await view.part('sort').click()
      await page.evaluate(() => ((events.length = 0), table.onPlayAgain()))
      await takeDevice(page, view, 'Ana')
      expect(await page.evaluate(() => events)).toEqual([{ type: 'turn', player: 0, isMine: true }])
      await expect(view.part('notes')).toHaveValue('')
      await expect(lookUps(page)).not.toContainText(/quiz/i)
      const dealt = await page.evaluate(async (options) => {
        const { openLocalTable } = await import(new URL('dist/local.js', location.href).href)
        return (await openLocalTable(options)).initialState.rack.map(({ letter }) => letter ?? '_')
      }, TWO_PEOPLE)
      await view.expectDraft(dealt)
    })
  }
})

test("the README's lines start a game from a page beside dist/, in a sub-folder", async ({ context, page, view }) => {
  const [, lines] = /```html\n(.*?)```/s.exec(readFileSync('README.md', 'utf8'))
  const site = await staticSite(context, {}, { 'index.html': `<!doctype html>${lines}` })
  site.headers = {}
  await page.goto(SITE)
  await expect(view.part('pass')).toBeEnabled()
})

test.describe('on a phone', () => {
  test.use(PHONE)

  test('the example page is a game that fills the screen', async ({ context, page, view }) => {
    const site = await staticSite(context)
    site.headers = {}
    await page.goto(`${SITE}examples/script-tag.html`)
    await expect(view.part('pass')).toBeEnabled()
    await expect(view.rackTiles).toHaveCount(7)
    expect(await page.evaluate(layoutFaults)).toEqual([])
  })
})
