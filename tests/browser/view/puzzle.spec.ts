import { layoutFaults, SCREENS } from '../support/layout'
import { SITE, staticSite } from '../support/staticSite'
import { expect, PHONE, test } from '../support/table'

test.use({ ...PHONE, reducedMotion: 'reduce' })

const GCG = '#player1 ann Ann\n#player2 bo Bo\n>ann: FFQVVWW - +0 0'
const FILES = {
  'index.html': `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Blog</title><link rel="stylesheet" href="dist/wordify-ui.css"><div id="game"></div>
    <script type="module" src="start.js"></script>`,
  'start.js': `import { createAdviser } from './dist/local.js'
    import { createViewer } from './dist/viewer.js'
    createViewer('#game', { gcg: ${JSON.stringify(GCG)}, adviser: createAdviser({ language: 'en' }) })`,
}

test('a puzzle shows its way back on every screen, and is solved by an exchange', async ({ page, context, view }) => {
  await staticSite(context, {}, FILES)
  await page.goto(SITE)
  await view.part('open-review').tap()
  await view.part('try-again').tap()
  for (const { width, height } of [...SCREENS, PHONE.viewport]) {
    await page.setViewportSize({ width, height })
    expect.soft(await page.evaluate(layoutFaults), `${width}x${height}`).toEqual([])
    for (const part of ['leave-puzzle', 'give-up', 'pass', 'exchange', 'submit', 'try-result']) {
      await expect.soft(view.part(part), `${part} at ${width}x${height}`).toBeInViewport({ ratio: 1 })
    }
  }
  await view.part('leave-puzzle').tap()
  await view.part('try-again').tap()

  await view.part('exchange').tap()
  for (const tile of await view.part('exchange-picker').getByRole('button').all()) await tile.tap()
  await view.part('confirm').tap()
  await expect(view.part('review')).toContainText('You found the best move!')
})
