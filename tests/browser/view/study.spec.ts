import { gcg } from '../../fixtures/records'
import { layoutFaults, SCREENS } from '../support/layout'
import { fingerOf, mouseOf } from '../support/pointers'
import { SITE, staticSite } from '../support/staticSite'
import { studyTabs } from '../support/studyTabs'
import { DESKTOP, expect, PHONE, test } from '../support/table'

const CGP = '15/15/15/15/15/15/15/3HELLO7/15/15/15/15/15/15/15 AEINRST/ 0/24 0'

async function openStudy(page, context, options = {}) {
  await staticSite(
    context,
    {},
    {
      'index.html': `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
        <title>Club</title><link rel="stylesheet" href="dist/wordify-ui.css"><link rel="stylesheet" href="page.css">
        <div id="study"></div><script type="module" src="start.js"></script>`,
      'page.css': 'body { margin: 0 } #study { height: 100vh }',
      'start.js': `import { createAdviser } from './dist/local.js'
        import { createStudy } from './dist/viewer.js'
        createStudy('#study', { ...${JSON.stringify(options)}, adviser: createAdviser({ language: 'en' }) })`,
    },
  )
  await page.goto(SITE)
}

const pile = (view, letter) => view.part('palette').locator(`[data-letter="${letter}"]`)

for (const [device, settings, pointerOf] of [
  ['a desktop', DESKTOP, mouseOf],
  ['a phone', PHONE, fingerOf],
]) {
  test.describe(`on ${device}`, () => {
    test.use({ ...settings, reducedMotion: 'reduce' })

    test('a position is set up, and a move is laid on it, ranked and played', async ({ page, context, view }) => {
      await openStudy(page, context)
      const pointer = await pointerOf(page)
      await view.part('tab-setup').click()
      await pointer.drag(pile(view, 'A'), view.square('H8'))
      await pointer.drag(pile(view, 'T'), view.square('I9'))
      await pointer.drag(view.square('I9'), view.square('I8'))
      await expect(view.part('cgp')).toHaveValue(/\/7AT6\/15\//)

      await view.part('tab-moves').click()
      await view.part('rack-input').fill('chq')
      await expect(view.part('suggestion')).toHaveCount(5)
      await expect(view.part('partial-rack')).toBeVisible()
      await expect(view.part('win-chance')).toHaveCount(0)
      await pointer.drag(view.rackTile('Q'), view.square('J8'))
      await expect(view.part('try-result')).toHaveText(/ATQ ranks \d+\. Not in the word list: ATQ\./)
      await expect(view.part('potential-score')).toHaveText('12')
      await pointer.tap(view.part('submit'))
      await expect(view.part('player-score')).toHaveText(['12', '0'])
      await expect(view.rackTiles).toHaveCount(7)
    })
  })
}

test('the board fits every screen, and a suggestion takes one press', async ({ page, context, view }) => {
  await openStudy(page, context, { cgp: CGP, locale: 'fr' })
  await view.part('play-suggestion').first().click()
  await expect(view.part('player-score').first()).not.toHaveText('0')
  await expect(view.part('analyse')).toBeVisible()
  for (const { width, height } of SCREENS) {
    await page.setViewportSize({ width, height })
    expect.soft(await page.evaluate(layoutFaults), `${width}x${height}`).toEqual([])
  }
})

test("an entered game's turns have the room, and its review and Back lose nothing", async ({ page, view }) => {
  await page.setViewportSize({ width: 1366, height: 768 })
  for await (const tab of studyTabs(page, {
    gcg: gcg('>ann: AEHLLOW 8D HELLO +24 24', '>bo: ACT - +0 0', '>ann: AEINRST - +0 24', '>bo: ACDEIOT - +0 0'),
    locale: 'en',
  })) {
    await expect(view.part('undo')).toHaveCount(Number(['moves', 'setup'].includes(tab)))
  }
  const turnCount = await view.part('move').count()
  await view.part('move').getByRole('button').last().click()
  await view.part('sheet-remove').click()
  await view.part('sheet-move').fill('A1 HALF')
  await view.part('sheet-players').click()
  await view.part('sheet-start').click()
  await view.part('open-review').click()
  await expect(view.part('review')).toBeVisible()
  await expect(view.part('board')).toHaveCount(1)
  await page.goBack()
  await expect(view.part('sheet-move')).toHaveValue('A1 HALF')
  await view.part('sheet-undo').click()
  await view.part('sheet-undo').click()
  await expect(view.part('move')).toHaveCount(turnCount)
  await view.part('tab-words').click()
  await expect(view.part('finder-letters')).toHaveValue('chart')
  await view.part('tab-game').click()
  const leftOf = async (part) => (await view.part(part).first().boundingBox()).x
  await expect.poll(() => leftOf('move')).toBeLessThan(await leftOf('board'))

  await page.setViewportSize({ width: 390, height: 500 })
  await view.part('sheet-move').fill('A1 NO')
  await page.keyboard.press('Enter')
  await expect(view.part('board')).toBeHidden()
  await expect(view.part('sheet-problem')).toBeInViewport({ ratio: 1 })
  await expect(view.part('move').last()).toBeInViewport()
})

test('on a phone, Show more brings the next moves into view', async ({ page, context, view }) => {
  await page.setViewportSize(PHONE.viewport)
  await openStudy(page, context, { cgp: CGP })
  await expect(view.part('analyse')).toBeVisible()
  await view.part('more-moves').click()
  await expect(view.part('suggestion').nth(7)).toBeInViewport()
})

test("a reload keeps the position and the tab, and Undo returns to the host's", async ({ page, context, view }) => {
  await openStudy(page, context, { cgp: CGP })
  await view.part('play-suggestion').first().click()
  await expect(view.part('player-score').first()).not.toHaveText('0')
  const scores = await view.part('player-score').allTextContents()
  await view.part('tab-game').click()
  await view.part('sheet-start').click()
  await page.waitForFunction('history.state?.wordifyExplored')
  await page.reload()
  await expect(view.part('sheet-move')).toBeVisible()
  await view.part('tab-moves').click()
  await expect(view.part('player-score')).toHaveText(scores)
  await view.part('undo').click()
  await expect(view.part('player-score')).toHaveText(['0', '24'])
})
