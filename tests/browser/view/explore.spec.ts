import { readFileSync } from 'node:fs'
import { EVERY_LINE } from '../../fixtures/records'
import { emptyState } from '../support/frames'
import { datedInput } from '../support/pointers'
import { SITE, staticSite } from '../support/staticSite'
import { expect, PHONE, test } from '../support/table'

test.use(PHONE)

const ADVISER = 'const adviser = { hasWord: async () => true, bestMoves: async () => [] }'
const VIEWER = `import { createViewer } from './dist/viewer.js'; ${ADVISER}
  createViewer('#game', { gcg: ${JSON.stringify(EVERY_LINE)}, move: 5, adviser })`
const FINISHED = { ...emptyState(), moveHistory: [{ type: 'pass' }, { type: 'pass' }], gameEnded: true }
const START_GAME = `${ADVISER}; createWordify('#game', { initialState: ${JSON.stringify(FINISHED)}, adviser })`
const GAMES = {
  'wordify.umd.js': `const { createWordify } = Wordify; ${START_GAME}`,
  'round.js': `import './dist/round.js'; const { createWordify } = Wordify; ${START_GAME}`,
  'wordify.es.js': `import { createWordify } from './dist/wordify.es.js'; ${START_GAME}`,
}

test("no game's script holds the study board", () => {
  const names = ['viewer.js', ...Object.keys(GAMES)]
  for (const text of ['rack-input', 'word-finder', 'Link copied']) {
    const holders = names.filter((name) => readFileSync(`dist/${name}`).includes(text))
    expect(holders, text).toEqual(['viewer.js'])
  }
})

test("Explore opens the viewer's position and the review's, and Back returns to each", async ({
  page,
  context,
  view,
}) => {
  await staticSite(context, {}, { 'start.js': VIEWER })
  await page.goto(SITE)

  async function exploreAndReturn(back) {
    const board = await view.board()
    expect(board).toHaveProperty('D8', 'H')
    await view.part('explore').tap()
    await expect(view.part('study')).toBeVisible()
    expect(await view.board()).toEqual(board)
    await back()
    await expect(view.part('explore')).toBeFocused()
    expect(await view.board()).toEqual(board)
  }
  const ways = [() => page.goBack(), () => view.part('close-study').tap()]

  await expect(view.part('explore')).toBeVisible()
  for (const back of ways) await exploreAndReturn(back)
  await expect(view.part('chart')).toHaveAttribute('aria-valuenow', '5')

  await view.part('open-review').tap()
  await expect(view.part('summary')).toHaveCount(2)
  for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowRight')
  for (const back of ways) await exploreAndReturn(back)
  await expect(view.part('review')).toContainText('Move 4 of')
  await expect.poll(() => page.evaluate('history.state.wordify.length')).toBe(1)
  await page.goBack()
  await expect(view.part('open-review')).toBeVisible()
})

test('a move tried in Explore outlives a reload, and Back then returns to the viewer', async ({
  page,
  context,
  view,
}) => {
  await staticSite(context, {}, { 'start.js': VIEWER })
  await page.goto(SITE)
  await view.part('explore').tap()
  await view.part('pass').tap()
  const rack = await view.part('rack-input').inputValue()
  for (let reloads = 0; reloads < 2; reloads++) {
    await expect.poll(() => page.evaluate('history.state.wordifyExplored?.place.cgp')).toBeTruthy()
    await page.reload()
    await expect(view.part('rack-input')).toHaveValue(rack)
  }
  await page.goBack()
  await expect(view.part('chart')).toHaveAttribute('aria-valuenow', '5')
  expect(await page.evaluate('history.state?.wordifyExplored')).toBeUndefined()
})

for (const [script, start] of Object.entries(GAMES)) {
  test(`${script} fetches the study board when Explore is pressed`, async ({ page, context, view }) => {
    const site = await staticSite(context, {}, { 'start.js': start })
    site.headers = {}
    await page.goto(SITE)
    await expect(view.part('open-review')).toBeVisible()
    await expect(view.part('explore')).toHaveCount(0)
    await view.part('open-review').tap()
    await expect(view.part('explore')).toBeVisible()

    const fetchedStudy = () => site.requested.some((path) => /viewer\.js|Study/.test(path))
    expect(fetchedStudy()).toBe(false)
    await view.part('explore').tap()
    await expect(view.part('study')).toBeVisible()
    expect(fetchedStudy()).toBe(true)
    // No link could open a position on this page.
    await expect(view.part('share')).toHaveCount(0)
    await page.goBack()
    const afterPause = await datedInput(page, 'touch')
    await afterPause.tap(view.part('explore'))
    await view.part('close-study').tap()
    await expect(view.part('review')).toBeVisible()
  })
}

test('with no viewer.js beside it, a game says so and leads back', async ({ page, context, view, pageErrors }) => {
  pageErrors.expected = /Failed to (fetch|load)/
  const site = await staticSite(context, {}, { 'start.js': GAMES['wordify.umd.js'] })
  site.failing = /viewer\.js/
  await page.goto(SITE)
  await view.part('open-review').tap()
  await view.part('explore').tap()
  await expect(view.part('notice')).toContainText('The study board could not be loaded')
  await view.part('close-study').tap()
  await expect(view.part('explore')).toBeFocused()
})
