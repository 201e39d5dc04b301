import { boardMove, initialise, passMove, WHEN } from '../support/frames'
import { mouseOf } from '../support/pointers'
import { DESKTOP, expect, openGame, test } from '../support/table'

test.use(DESKTOP)

test('the potential score follows the draft in a box that keeps its size, and 0 can be submitted', async ({
  page,
  view,
}) => {
  const server = await openGame(page)
  const score = view.part('potential-score')
  await expect(score).toHaveText('Place tiles to see score')
  const box = await score.locator('..').boundingBox()
  await view.type('A1', 'ca')
  await expect(score).toHaveText('20')
  expect(await score.locator('..').boundingBox()).toEqual(box)

  server.answersScores = false
  const asked = server.payloads('potentialScore').length
  await page.keyboard.type('t')
  await server.next('potentialScore', asked + 1)
  await page.keyboard.type('s')
  await view.expectDraft('ER_', { A1: 'C', B1: 'A', C1: 'T', D1: 'S' })
  server.reply('potentialScore', { potentialScore: 99 })
  await server.next('potentialScore', asked + 2)
  await expect(score).toHaveText('…')
  server.reply('potentialScore', { potentialScore: 0 })
  await expect(score).toHaveText('0')
  await expect(view.part('submit')).toBeEnabled()
})

test('submit asks for the letter of a blank that has none', async ({ page, view }) => {
  const server = await openGame(page)
  await mouseOf(page).drag(view.rackTile('_'), view.square('M8'))
  await view.part('close-dialog').click()
  await view.part('submit').click()
  await view.pick('S')
  expect(server.payloads('boardMove')).toEqual([])
  await view.part('submit').click()
  expect(await server.next('boardMove')).toMatchObject([{ tile: { letter: 'S', value: 0 } }])
})

test('a move is sent once, however often its button is pressed', async ({ page, view }) => {
  const server = await openGame(page)
  await view.type('M8', 's')
  await view.part('submit').evaluate((button) => [1, 2, 3].forEach(() => button.click()))
  await page.keyboard.press('Enter')
  await view.say('done')
  await server.next('say')
  expect(server.payloads('boardMove')).toHaveLength(1)
})

test('an exchange needs a tile, and gives up a blank without its letter', async ({ page, view }) => {
  const server = await openGame(page)
  await view.type('A1', 'z')
  await view.part('exchange').click()
  await expect(view.part('confirm')).toBeDisabled()
  await view.part('exchange-picker').locator('[data-blank]').click()
  await view.part('confirm').click()
  expect(await server.next('exchangeMove')).toEqual([{ letter: '_', value: 0 }])
})

test('there is no exchange from an empty bag', async ({ page, view }) => {
  await openGame(page, { frame: initialise({ tilesRemaining: 0 }) })
  await expect(view.part('pass')).toBeEnabled()
  await expect(view.part('exchange')).toBeDisabled()
})

test('a pass waits to be confirmed', async ({ page, view }) => {
  const server = await openGame(page)
  await view.part('pass').click()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await view.part('pass').click()
  expect(server.received).toEqual([])
  await view.part('confirm').click()
  await server.next('passMove')
  expect(server.received).toEqual([{ command: 'passMove', payload: null }])
})

for (const [locale, error, sentence] of [
  ['en', 'The following words are not in the scrabble dictionary: ["\\209U"]', 'ÑU is not in the dictionary.'],
  ['es', 'First move must go through the star.', 'La primera palabra debe cubrir la estrella.'],
  ['en', 'The <b>moon</b> is full', 'The <b>moon</b> is full'],
]) {
  test(`a refused move keeps its tiles and says: ${sentence}`, async ({ page, view }) => {
    const server = await openGame(page, { options: { locale } })
    await view.type('A1', 'cat')
    await view.part('submit').click()
    await server.next('boardMove')
    server.reply('error', { error })
    await expect(view.part('notice')).toHaveText(sentence)
    await view.expectDraft('SER_', { A1: 'C', B1: 'A', C1: 'T' })
    await expect(view.part('submit')).toBeEnabled()
  })
}

test('the scoreboard shows who is here, and refreshes "5m ago" each minute', async ({ page, view }) => {
  await page.clock.install({ time: Date.parse(WHEN) + 5 * 60_000 })
  const server = await openGame(page)
  const [me, other] = [view.part('player').first(), view.part('player').last()]
  await expect(other.getByRole('img')).toHaveAccessibleName('Online')
  server.send({ command: 'playerDisconnect', payload: { playerNumber: 2, when: WHEN } })
  await expect(other).toContainText('5m ago')
  await expect(other.getByRole('img')).toHaveAccessibleName('Away')
  await expect(me.getByRole('img')).toHaveAccessibleName('Online')
  await page.clock.fastForward(60_000)
  await expect(other).toContainText('6m ago')
})

test('the history keeps its newest move in view', async ({ page, view }) => {
  const moves = Array.from({ length: 41 }, (_, index) => passMove(index))
  const server = await openGame(page, { frame: initialise({ moves }) })
  await expect(view.part('move').last()).toBeInViewport()
  server.send(boardMove(41, 'H8', 'HELLO', 24))
  await expect(view.part('move').last()).toContainText(/HELLO\s+24/)
  await expect(view.part('move').last()).toBeInViewport()
})

test('an observer has no rack and no moves to make', async ({ page, view }) => {
  await openGame(page, { frame: initialise({ rack: null, playerNumber: null }) })
  await expect(page.getByText('You are watching this game')).toBeVisible()
  for (const name of ['rack', 'submit', 'exchange', 'pass']) await expect(view.part(name)).toHaveCount(0)
})
