import { gcg } from '../../fixtures/records'
import { SocketPlayer } from '../../fixtures/socketPlayer'
import { createGame } from '../support/practiceGame'
import { expect, test } from '../support/table'

test('a bad address for a local game says what is wrong, above the choices', async ({ page }) => {
  for (const [query, cause] of [
    ['language=en&seats=human', 'A game needs 2 to 4 seats'],
    ['seats=human', 'A game needs 2 to 4 seats'],
    ['language=xx&seats=human,bot', 'none of the game’s languages'],
    ['language=en&seats=human,bot&level=9', 'names a level'],
    [`language=en&seats=human,bot&name=${'a'.repeat(31)}`, 'a name that is too long'],
  ]) {
    await page.goto(`/local?${query}`)
    await expect(page.getByRole('alert')).toContainText(cause)
  }
})

test.describe('on a French page', () => {
  test.use({ locale: 'fr' })

  test('a cut link, an empty file and a bad line are explained in French', async ({ page }) => {
    const choose = (text) =>
      page.locator('[type=file]').setInputFiles({ name: 'game.gcg', mimeType: '', buffer: Buffer.from(text) })
    await page.goto('/record#v2.400.I3BsYXllcjEgYSBBCiNwbGF5ZXIyIGIgQg')
    await expect(page.getByRole('alert')).toContainText('Ce lien est tronqué.')
    await choose('\n')
    await expect(page.getByRole('alert')).toContainText('n’est pas une feuille de partie')
    await choose(gcg('>cy: A - +0 0'))
    await expect(page.getByRole('alert')).toContainText('Ligne 3')
  })
})

test('a page with control characters in its chat hydrates', async ({ page, view, request }) => {
  const { seats } = await createGame(request)
  const player = await SocketPlayer.connect(seats[1].websocketUrl)
  await player.request('say', { message: 'one\0two\rthree\uD800' })
  await player.close()
  const logged = []
  page.on('console', (message) => logged.push(message.text()))
  await page.goto(seats[0].url)
  await expect(view.part('pass')).toBeEnabled()
  await expect(page.getByText('one two three\uFFFD')).toBeAttached()
  expect(logged.filter((text) => /hydration/i.test(text))).toEqual([])
})
