import { SITE, staticSite } from '../support/staticSite'
import { expect, PHONE, test } from '../support/table'
import { emptyState } from '../support/frames'

test.use(PHONE)

const FINISHED = { ...emptyState(), moveHistory: [{ type: 'pass' }, { type: 'pass' }], gameEnded: true }
const START = `import { createWordify } from './dist/wordify.es.js'
  const adviser = { hasWord: async () => true, bestMoves: async () => [] }
  createWordify('#game', { initialState: ${JSON.stringify(FINISHED)}, adviser })`

test('a review whose code cannot be fetched says so, and leads back to the game', async ({
  page,
  context,
  view,
  pageErrors,
}) => {
  pageErrors.expected = /Failed to (fetch|load)/
  const site = await staticSite(context, {}, { 'start.js': START })
  await page.goto(SITE)
  await expect(view.part('open-review')).toBeVisible()

  site.failing = /\.js$/
  await view.part('open-review').tap()
  await expect(view.part('notice')).toContainText('The review could not be loaded')
  await page.keyboard.press('Escape')
  await expect(view.part('open-review')).toBeFocused()

  await view.part('open-review').tap()
  await expect(view.part('notice')).toBeVisible()
  await view.part('close-review').tap()
  await expect(view.part('result')).toBeVisible()
})
