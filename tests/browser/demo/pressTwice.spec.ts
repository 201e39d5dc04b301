import { SocketPlayer } from '../../fixtures/socketPlayer'
import { createGame } from '../support/practiceGame'
import { inEachLayout, leavePermissionOpen, part, pressEverythingTwice } from '../support/pressTwice'
import { expect, test } from '../support/table'

const PLACES = [
  { within: '[aria-label="Turn alerts"]' },
  ...['Invite', 'Your name'].map((label) => ({
    open: [part('open-more'), `${part('action')}:has-text("${label}")`],
    within: '[data-pc-name=dialog]',
  })),
  // Going to the lobby ends the page. That the draft outlasts it is tested with the router.
  { open: [part('open-more')], within: `${part('more')} > :first-child`, except: ['Back to the lobby'] },
]

test.use({ permissions: ['clipboard-write'] })

inEachLayout((by) => {
  test(`none of the demo's controls pressed twice by ${by} costs a turn`, async ({ page, view, request }) => {
    // Under these rules any two letters stand.
    const { seats } = await createGame(request, undefined, 'en', { challenge: 'double' })
    const friend = await SocketPlayer.connect(seats[1].websocketUrl)
    await page.addInitScript(leavePermissionOpen)
    await page.goto(seats[0].url)
    await view.pass()
    await expect(view.part('move')).toHaveCount(1)
    await friend.pass()
    await expect(view.part('pass')).toBeEnabled()
    const letters = (await view.rack()).filter((letter) => letter !== '_')
    await view.type('H8', letters.slice(0, 2).join('').toLowerCase())
    await pressEverythingTwice(page, by, PLACES, { hasRoutedDialogs: true })
    await friend.close()
  })
})
