import { LANGUAGE_INFO } from '../../../core/languages/languages'
import { fitFaults, sweep } from '../support/fit'
import { transcriptAt, wireTiles } from '../support/frames'
import { studyTabs } from '../support/studyTabs'
import { DESKTOP, expect, openGame, PHONE, test } from '../support/table'

test.use({ reducedMotion: 'reduce' })

const namesIn = (locale) => ['Alexander', LANGUAGE_INFO[locale].seatNames.bot, 'Alexandra', 'Ana María']
const TRANSCRIPTS = { 2: 'english-two-players', 4: 'observer-four-players' }
const PLAYS = ['ADELORW 8D WORLD', 'AEINRST I2 RETAINS', 'EGIOQUZ 6G QU.Z', 'ACEEHST 2I .EACH']

function recordOf(count, locale) {
  const players = namesIn(locale)
    .slice(0, count)
    .map((name, seat) => `#player${seat + 1} p${seat} ${name}`)
  const turns = PLAYS.map((play, turn) => `>p${turn % count}: ${play} +60 ${60 * Math.ceil((turn + 1) / count)}`)
  return ['#character-encoding UTF-8', ...players, ...turns].join('\n')
}

/** The first seat's view of a game with a computer, hints and every button, after `moves` moves. */
async function openFullTable(page, { count = 2, locale = 'en', moves = 12 } = {}) {
  const { frame, options } = transcriptAt(TRANSCRIPTS[count], moves)
  const players = frame.payload.players.map((player, seat) => ({ ...player, name: namesIn(locale)[seat] }))
  const payload = { ...frame.payload, players, playerNumber: 1, playerMove: 1, rack: wireTiles('CATSER_') }
  await openGame(page, { frame: { ...frame, payload }, options: { ...options, locale } })
  await page.evaluate(async () => {
    const { createAdviser } = await import('/dist/local.js')
    window.adviser = createAdviser({ language: 'en' })
    game.unmount()
    const extras = { adviser, allowHints: true, computers: [null, 'strong'], onPlayAgain() {} }
    window.game = Wordify.createWordify('#game', { ...options, ...extras })
  })
}

for (const locale of ['en', 'es', 'fr']) {
  for (const count of [2, 4]) {
    test(`the game, the result, the viewer and the review fit every size: ${locale}, ${count} players`, async ({
      page,
      view,
    }) => {
      async function expectFit(screen, part) {
        await expect(view.part(part).first()).toBeVisible()
        expect.soft(await sweep(page), screen).toEqual([])
      }

      await openFullTable(page, { count, locale })
      await expectFit('the game', 'hint')

      await openFullTable(page, { count, locale, moves: Infinity })
      await expectFit('the result', 'open-review')

      await page.evaluate(
        async (shown) => {
          const { createViewer } = await import('/dist/viewer.js')
          game.unmount()
          createViewer('#game', { ...shown, adviser })
        },
        { gcg: recordOf(count, locale), locale },
      )
      await expectFit('the viewer', 'turn')

      await view.part('open-review').click()
      // The summary grows with the players, and a turn does not.
      if (count === 2) for (const part of ['costly-turn', 'show-answers']) await view.part(part).first().click()
      await expectFit('the review', count === 2 ? 'suggestion' : 'summary')
    })
  }

  test(`each tab of the study board fits every size: ${locale}`, async ({ page }) => {
    const gcg = recordOf(locale === 'fr' ? 4 : 2, locale)
    for await (const tab of studyTabs(page, { gcg, locale })) expect.soft(await sweep(page), tab).toEqual([])
  })
}

test('the sweep sees each kind of fault', async ({ page, view }) => {
  await page.setViewportSize(DESKTOP.viewport)
  await openFullTable(page, { moves: Infinity })
  await expect(view.part('play-again')).toBeVisible()
  for (const [part, style, fault] of [
    ['[data-part=result] h2', 'max-width: 20px', /^the word \w+ is broken$/],
    ['[data-part=play-again]', 'min-width: 0; max-width: 20px', /^the label Play again is outside its button$/],
    ['[data-part=play-again]', 'translate: 0 100vh', /^play-again cannot be reached$/],
    ['[data-part=open-more]', 'position: relative; z-index: -1', /^open-more cannot be reached$/],
    ['.wf-history .wf-scroller', 'overflow: hidden', /cannot be reached$/],
    ['[data-part=player] bdi', 'max-width: 30px', /^the name Computer is cut$/],
    ['[data-part=result] .wf-scroller', 'max-height: 40px', /^the result hides a player$/],
  ]) {
    const tag = await page.addStyleTag({ content: `#game ${part} { ${style} }` })
    expect.soft(await page.evaluate(fitFaults), style).toContainEqual(expect.stringMatching(fault))
    await tag.evaluate((element) => element.remove())
  }
})

test('at 300% zoom on a laptop, a move needs no scrolling', async ({ page, view }) => {
  await page.setViewportSize({ width: 455, height: 217 })
  await openFullTable(page, { locale: 'fr' })
  for (const part of ['board', 'rack', 'hint', 'pass', 'exchange', 'submit'])
    await expect(view.part(part)).toBeInViewport({ ratio: 0.99 })
})

test('a hint that names a square shows the coordinates until it is closed', async ({ page, view }) => {
  await page.setViewportSize(PHONE.viewport)
  await openFullTable(page)
  const coordinates = page.locator('.wf-column-names')
  await expect(coordinates).toBeHidden()
  await view.part('hint').click()
  await expect(view.part('notice')).toContainText('Look at')
  await expect(coordinates).toBeVisible()
  await view.part('close-notice').click()
  await expect(coordinates).toBeHidden()
})

test("a draft's badge has a tick for a listed word, and a cross for another", async ({ page, view }) => {
  await openFullTable(page, { moves: 0 })
  const mark = () => view.part('draft-score').evaluate((badge) => getComputedStyle(badge, '::after').content)
  await view.type('H8', 'cat')
  await expect.poll(mark).toContain('✓')
  await page.keyboard.press('r')
  await expect.poll(mark).toContain('✕')
})

test('an icon button shows its name to a pointer and to the keyboard, within the screen', async ({ page, view }) => {
  await page.setViewportSize(PHONE.viewport)
  await openGame(page)
  const tooltip = page.locator('[role=tooltip]')
  for (const part of ['open-chat', 'recall', 'shuffle']) {
    await view.part(part).hover()
    await expect(tooltip).toHaveText(await view.part(part).getAttribute('aria-label'))
    await expect(tooltip).toBeInViewport({ ratio: 1 })
  }
  await page.mouse.move(0, 0)
  await expect(tooltip).toBeHidden()

  await view.part('open-history').focus()
  await page.keyboard.press('Tab')
  await expect(tooltip).toHaveText('Chat')
  await page.keyboard.press('Escape')
  await expect(tooltip).toBeHidden()
})
