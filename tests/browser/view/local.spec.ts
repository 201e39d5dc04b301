import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { layoutFaults } from '../support/layout'
import { pass, SITE, staticSite } from '../support/staticSite'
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
  for (const text of ['First move must go through the star', 'This is not a word file']) {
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
  await pass(other)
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
  await pass(view)
  await expect(view.part('move')).toHaveCount(2)
  await expect(page.getByText('Our-club').first()).toBeVisible()
  expect(await page.evaluate(() => Promise.all(['ZZZQ', 'cat', 'dog'].map(table.adviser.hasWord)))).toEqual([
    true,
    true,
    false,
  ])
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
