import { SocketPlayer } from '../../fixtures/socketPlayer'
import { createGame } from '../support/practiceGame'
import { expect, test } from '../support/table'

const HOUR = 3_600_000

test('the lobby stops polling a game an hour after its end, and finds a late rematch on a return', async ({
  page,
  request,
}) => {
  const [ended, live] = [await createGame(request), await createGame(request)]
  for (const game of [ended, live]) {
    await page.goto(game.seats[0].url)
    await page.waitForFunction((id) => localStorage['wordify-demo:recent-games']?.includes(id), game.id)
  }
  const friend = await SocketPlayer.connect(ended.seats[1].websocketUrl)
  await friend.request('resignMove')
  await friend.close()

  await page.clock.install()
  await page.goto('/')
  async function nextPoll() {
    const answered = page.waitForResponse(/\/api\/games\?ids=/)
    await page.clock.fastForward(4000)
    return Object.keys(await (await answered).json())
  }
  await expect(page.getByRole('article')).toHaveCount(2)
  expect(await nextPoll()).toContain(ended.id)
  await page.clock.fastForward(HOUR)
  await expect.poll(nextPoll).toEqual([live.id])

  await request.post(`/api/games/${ended.id}/rematch${new URL(ended.seats[1].url).search}`)
  await page.mouse.move(10, 10)
  await expect(page.getByText(/rematch/i).first()).toBeVisible()
})
