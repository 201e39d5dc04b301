import { startServer } from '../../fixtures/builtServer'
import { fingerOf, mouseOf } from '../support/pointers'
import { byDragging, byKeys, createGame, stateOf, takeTurn } from '../support/practiceGame'
import { DESKTOP, expect, PHONE, test } from '../support/table'
import { viewOf } from '../support/view'

test.use(DESKTOP)
test.slow()

async function expectFinalScores(page) {
  const { players, placedTiles } = await stateOf(page)
  const view = viewOf(page)
  await expect(view.part('result')).toBeVisible()
  await expect(view.part('player-score')).toHaveText(players.map(({ score }) => String(score)))
  expect(Object.keys(await view.board())).toHaveLength(placedTiles.length)
  expect(placedTiles.length).toBeGreaterThan(20)
}

test('two people play a game to its end, one by mouse and one by touch', async ({ page, view, browser, request }) => {
  const { seats } = await createGame(request)
  const phone = await browser.newPage(PHONE)
  await Promise.all([page.goto(seats[0].url), phone.goto(seats[1].url)])
  const turns = [
    [page, byDragging(view, mouseOf(page))],
    [phone, byDragging(viewOf(phone), await fingerOf(phone))],
  ]
  for (let move = 0; await takeTurn(...turns[move % 2]); move++);
  for (const window of [page, phone]) await expectFinalScores(window)
  await phone.close()
})

test('a game against the computer is played with no pointer', async ({ page, request }) => {
  await page.goto((await createGame(request, ['human', 'bot'])).seats[0].url)
  while (await takeTurn(page, byKeys(page)));
  await expectFinalScores(page)
})

test("an open page plays on after the server is killed during the computer's turn", async ({
  page,
  view,
  pageErrors,
}) => {
  pageErrors.expected = /ERR_CONNECTION|ERR_EMPTY_RESPONSE|Failed to fetch/
  const server = await startServer({ WORDIFY_COMPUTER_PAUSE_MS: '600000' })
  try {
    await page.goto((await server.createGame(['human', 'bot'])).seats[0].url)
    await takeTurn(page, byKeys(page))
    await server.kill()
    await expect(view.part('notice')).toHaveText(/Connection lost/)
    await server.start({ WORDIFY_COMPUTER_PAUSE_MS: '0' })
    await expect(view.part('move')).toHaveCount(2, { timeout: 30_000 })
    expect(await takeTurn(page, byKeys(page))).toBe(true)
    await page.close()
  } finally {
    await server.dispose()
  }
})
