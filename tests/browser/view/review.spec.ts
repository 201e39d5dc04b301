import AxeBuilder from '@axe-core/playwright'
import { playedGame } from '../../fixtures/playedGame'
import { EVERY_LINE } from '../../fixtures/records'
import { sweep } from '../support/fit'
import { layoutFaults, SCREENS, settled } from '../support/layout'
import { fingerOf } from '../support/pointers'
import { SITE, staticSite } from '../support/staticSite'
import { expect, PHONE, test } from '../support/table'

test.use({ ...PHONE, reducedMotion: 'reduce' })

const filesFor = (gcg) => ({
  'index.html': `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Blog</title><link rel="stylesheet" href="dist/wordify-ui.css"><div id="game"></div>
    <script type="module" src="start.js"></script>`,
  'start.js': `import { createAdviser } from './dist/local.js'
    import { createViewer } from './dist/viewer.js'
    createViewer('#game', { gcg: ${JSON.stringify(gcg)}, adviser: createAdviser({ language: 'en' }) })`,
})

async function expectAccessible(page) {
  await settled(page)
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include('.wordify')
    .exclude('[data-part=board]')
    .analyze()
  expect.soft(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([])
}

test('a review loads its words when asked, fits every screen, takes a dragged tile, and leaves by Back', async ({
  page,
  context,
  view,
}) => {
  const site = await staticSite(context, {}, filesFor(EVERY_LINE))
  await page.goto(SITE)
  await expect(view.part('open-review')).toBeVisible()
  expect(site.requested.filter((path) => /worker|words/.test(path))).toEqual([])
  await view.part('open-review').tap()
  await expect(view.part('summary')).toHaveCount(2)
  await expect(view.part('export')).toBeVisible()
  await expectAccessible(page)

  await view.part('costly-turn').first().tap()
  await view.part('show-answers').tap()
  await expectAccessible(page)
  for (const { width, height } of [...SCREENS, PHONE.viewport]) {
    await page.setViewportSize({ width, height })
    expect.soft(await page.evaluate(layoutFaults), `${width}x${height}`).toEqual([])
    await expect.soft(view.part('suggestion').first(), `${width}x${height}`).toBeInViewport({ ratio: 1 })
  }

  await page.getByRole('button', { name: 'Summary' }).tap()
  await view.part('try-again').first().tap()
  const finger = await fingerOf(page)
  await finger.drag(view.rackTiles.first(), view.square('A1'))
  await expect(view.square('A1').locator('[data-candidate]')).toBeVisible()
  await view.part('submit').tap()
  await expect(view.part('try-result')).toHaveText('That is not a legal move.')
  await expectAccessible(page)

  await page.goBack()
  await expect(view.part('open-review')).toBeFocused()
})

test('a whole game has its chances, a turning point, a deeper look and an exact ending', async ({
  page,
  context,
  view,
}) => {
  await staticSite(context, {}, filesFor(playedGame(3).gcg))
  await page.goto(SITE)
  await view.part('open-review').tap()
  await expect(view.part('turning-point')).toContainText(/chance to win fell from \d+% to \d+%/, { timeout: 30_000 })
  await expectAccessible(page)

  const { width, height } = await view.part('win-chart').boundingBox()
  expect(height).toBeGreaterThan(150)
  await view.part('win-chart').tap({ position: { x: width / 2, y: height / 3 } })
  await expect(view.part('turn-scores')).toBeVisible()
  await expect(page.locator('.wf-column-names')).toBeVisible()
  await view.part('show-answers').tap()
  await view.part('analyse').tap()
  await expect(page.getByRole('progressbar', { name: 'Look deeper' })).toBeVisible()
  await view.part('stop-analysis').tap()
  await expect(view.part('basis')).toHaveText('An estimate')

  await page.keyboard.press('End')
  await page.keyboard.press('ArrowLeft')
  await expect(view.part('basis')).toHaveText('Exact')
  await view.part('review').getByRole('button', { name: 'Played' }).tap()
  await view.part('line-move').last().tap()
  await expect(view.part('line-move').last()).toHaveAttribute('aria-pressed', 'true')
  await expectAccessible(page)
  expect(await sweep(page)).toEqual([])
})
