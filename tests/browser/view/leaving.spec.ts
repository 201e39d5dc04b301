import { datedInput, pointOf } from '../support/pointers'
import { SITE, staticSite } from '../support/staticSite'
import { DESKTOP, expect, PHONE, test } from '../support/table'

const START = `import { openLocalTable } from './dist/local.js'
  const table = await openLocalTable({ language: 'en', seats: ['human', 'bot'], level: 'easy', gameId: 'today' })
  const actions = ['Back to the lobby', 'Tournament rules', 'Report a problem'].map((label, index) => (
    { label, icon: index ? '★' : null, onClick: () => (document.title = label) }))
  Wordify.createWordify('#game', { ...table, actions })`

for (const [kind, device] of [
  ['mouse', { ...DESKTOP, viewport: { width: 1024, height: 768 } }],
  ['touch', { ...PHONE, viewport: { width: 320, height: 568 } }],
]) {
  test.describe(`by ${kind}`, () => {
    test.use(device)

    test('a local table starts afresh, resigns, and runs an action, all from the menu', async ({
      context,
      page,
      view,
    }) => {
      await staticSite(context, {}, { 'start.js': START })
      await page.goto(SITE)
      await view.pass()
      const lastMoves = page.locator('.wf-status .wf-text-muted')
      await expect(lastMoves).toHaveCount(2)
      const input = await datedInput(page, kind)

      await input.tap(view.part('open-more'))
      await input.tap(page.getByRole('button', { name: 'Tournament rules' }))
      await expect(page).toHaveTitle('Tournament rules')

      await input.tap(view.part('open-more'))
      await input.tap(view.part('new-game'))
      await input.tap(view.part('confirm'))
      await expect(lastMoves).toHaveCount(0)

      await input.tap(view.part('open-more'))
      await input.tap(await pointOf(view.part('resign')), 4)
      await expect(page.getByRole('button', { name: 'Cancel' })).toBeFocused()
      await input.tap(view.part('confirm'))
      await expect(view.part('result').locator('li').last()).toContainText('Resigned')
      await input.tap(view.part('open-more'))
      await expect(view.part('open-settings')).toBeVisible()
      await expect(view.part('resign')).toHaveCount(0)
    })
  })
}
