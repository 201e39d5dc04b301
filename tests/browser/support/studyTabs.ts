import { expect } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { hostHtml, ORIGIN, serve } from './hostPage'
import { viewOf } from './view'

const SHEET = readFileSync('tests/fixtures/score-sheet-v1.json', 'utf8')

/** Opens the study board on a record, and gives the name of each tab once it is open and full. */
export async function* studyTabs(page, { gcg, locale, host = {} }) {
  const { part } = viewOf(page)
  await serve(page, { '/': hostHtml(host) })
  await page.goto(`${ORIGIN}/`)
  await page.evaluate(
    async ([sheet, options]) => {
      localStorage.wordify_scoreSheet = sheet
      const [{ createStudy }, { createAdviser }] = await Promise.all([
        import('/dist/viewer.js'),
        import('/dist/local.js'),
      ])
      createStudy('#game', { ...options, adviser: createAdviser({ language: 'en' }) })
    },
    [SHEET, { gcg, move: 3, locale }],
  )
  // Only a game of two has chances to win.
  await expect(part(gcg.includes('#player3') ? 'suggestion' : 'win-chance').first()).toBeVisible()
  yield 'moves'

  await part('tab-setup').click()
  yield 'setup'

  await part('tab-words').click()
  await part('finder-letters').fill('chart')
  await part('found-word').first().click()
  yield 'words'

  await part('tab-game').click()
  await expect(part('score-sheet')).toBeVisible()
  yield 'game'
}
