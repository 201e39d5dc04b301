import { EVERY_LINE, gcg } from '../../fixtures/records'
import { SocketPlayer } from '../../fixtures/socketPlayer'
import { sweep } from '../support/fit'
import { createGame } from '../support/practiceGame'
import { expect, test } from '../support/table'

const LATIN_1 = ['#player1 josé José María', '#player2 inés Inés Muñoz', '>josé: AEHLLOW 8D HELLO +24 24'].join('\n')

function dispatch(page, type, text) {
  return page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer()
      if (type === 'paste') data.setData('text/plain', text)
      else data.items.add(new File([text], 'game.gcg'))
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data }
      const event = type === 'paste' ? new ClipboardEvent(type, init) : new DragEvent(type, init)
      document.querySelector('main').dispatchEvent(event)
    },
    [type, text],
  )
}

test('opens a record by picker, drop or paste, and the address keeps the move', async ({ page, view }) => {
  await page.goto('/record')
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  await page.getByLabel('Or paste the record').fill(gcg('>cy: A - +0 0'))
  await page.getByRole('button', { name: 'Open', exact: true }).click()
  await expect(page.getByRole('alert')).toContainText('Line 3: "cy" is not the nickname')

  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: 'Choose a file' }).click()
  await (await choosing).setFiles({ name: 'old.gcg', mimeType: '', buffer: Buffer.from(LATIN_1, 'latin1') })
  await expect(view.part('player').last()).toContainText('Inés Muñoz')

  await dispatch(page, 'drop', EVERY_LINE)
  await expect(view.part('player-score')).toHaveText(['93', '14'])
  for (const key of ['Home', 'ArrowRight', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key)
  await expect(page).toHaveURL(/\/record\?move=3#/)
  await page.reload()
  await expect(view.part('note')).toHaveText('Challenged off.')

  await dispatch(page, 'drop', EVERY_LINE.padEnd(1_000_001))
  await expect(page.getByRole('alert')).toContainText('larger than 1 MB')
  await expect(view.part('note')).toHaveText('Challenged off.')

  await dispatch(page, 'paste', gcg('>ann: OX 8G OX +18 18'))
  await expect(view.part('player-score')).toHaveText(['18', '0'])
  await page.goBack()
  await expect(view.part('note')).toHaveText('Challenged off.')
})

test("opens a practice game with everyone's racks, but only once it is over", async ({ page, view, request }) => {
  const { id, seats } = await createGame(request)
  const early = await request.get(`/record?game=${id}`)
  expect([early.status(), (await early.text()).includes('This game is not over')]).toEqual([409, true])

  const players = await Promise.all(seats.map(({ websocketUrl }) => SocketPlayer.connect(websocketUrl)))
  const secondRack = players[1].rack.map(({ letter }) => letter).sort()
  for (const seat of [0, 1, 0, 1]) await players[seat].pass()
  for (const { socket } of players) socket.close()

  await page.goto(`/record?game=${id}&move=2`)
  await expect(view.part('open-review')).toBeVisible()
  expect((await view.rack()).sort()).toEqual(secondRack)
})

test('a page with only a game downloads neither the reader nor the viewer', async ({ page, view, request }) => {
  const scripts = []
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()))
  await page.goto((await createGame(request)).seats[0].url)
  await expect(view.part('pass')).toBeEnabled()
  const code = (await Promise.all(scripts)).join()
  const texts = ['#character-encoding', 'runs off the board', 'Start of the game']
  expect(texts.filter((text) => code.includes(text))).toEqual(['#character-encoding'])
})

test("the viewer fits every size with the page's own buttons in it", async ({ page, view }) => {
  await page.goto('/record')
  await page.waitForFunction('window.useNuxtApp?.().isHydrating === false')
  await dispatch(page, 'drop', EVERY_LINE)
  await expect(view.part('explore')).toBeVisible()
  await page.locator('main > div').evaluate((stage) => stage.classList.remove('flex-1'))
  expect(await sweep(page)).toEqual([])
})
