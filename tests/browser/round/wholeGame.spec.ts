import { fingerOf } from '../support/pointers'
import { byDragging, byKeys, goodPlay } from '../support/practiceGame'
import { PHONE } from '../support/table'
import { viewOf } from '../support/view'
import { expect, SMALL_DESKTOP, test, visit } from './support'

test.use(PHONE)

test('two people play to the end, on a phone and on a desktop', async ({ page, view, browser, openSite }) => {
  const site = await openSite()
  const { room } = site.game
  const desktop = await browser.newPage({ ...SMALL_DESKTOP, isMobile: false, hasTouch: false, reducedMotion: 'reduce' })
  await Promise.all([visit(page, site, 'north'), visit(desktop, site, 'south')])
  const seats = [
    [page, byDragging(view, await fingerOf(page))],
    [desktop, byKeys(desktop)],
  ]

  for (let move = 0; !room.stateFor(0).gameEnded; move++) {
    const [window, act] = seats[move % 2]
    await expect(window).toHaveTitle('Wordify | Your Move')
    await expect(viewOf(window).part('pass')).toBeEnabled()
    await act(goodPlay(room.stateFor(move % 2)))
    await expect(viewOf(desktop).part('move')).toHaveCount(move + 1)
  }

  const { players, placedTiles, moveHistory } = room.stateFor(0)
  expect(placedTiles.length).toBeGreaterThan(18)
  for (const [window] of seats) {
    await expect(window).toHaveTitle('Wordify | Game Over')
    await expect(viewOf(window).part('result')).toBeVisible()
    await expect(viewOf(window).part('player-score')).toHaveText(players.map(({ score }) => String(score)))
  }
  await view.openPanel('history')
  await expect(view.part('move')).toHaveCount(moveHistory.length)
  await desktop.close()
})
