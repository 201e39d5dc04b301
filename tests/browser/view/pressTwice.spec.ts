import { chat } from '../support/frames'
import { inEachLayout, part, pressEverythingTwice } from '../support/pressTwice'
import { openGame, test } from '../support/table'

const DIALOG = '[role=dialog]'

const PLACES = [
  // This comes first, as a played tile shows no word while a rack tile is chosen.
  { open: ['[data-square=H8]'], within: part('word-card') },
  { within: '.wordify' },
  ...['scores', 'history', 'chat'].map((panel) => ({ open: [part(`open-${panel}`)], within: `.wf-${panel}` })),
  { open: [part('open-history'), part('move-score')], within: '.wf-tray' },
  ...['pass', 'exchange', 'open-more'].map((name) => ({ open: [part(name)], within: DIALOG })),
  ...['open-settings', 'open-keys', 'resign'].map((name) => ({
    open: [part('open-more'), part(name)],
    within: DIALOG,
  })),
]

inEachLayout((by) => {
  test(`no control pressed twice by ${by} sends a move or loses a tile`, async ({ page, view }) => {
    const options = { canResign: true, actions: [{ label: 'Home', href: '/before' }] }
    const after = Array.from({ length: 120 }, (_, index) => chat(index + 1, `Line ${index}`))
    await openGame(page, { options, after })
    await view.type('H9', 'at')
    await pressEverythingTwice(page, by, PLACES)
  })
})
