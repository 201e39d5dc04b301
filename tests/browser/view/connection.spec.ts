import { boardMove, chat, definitions, emptyState, initialise, passMove } from '../support/frames'
import { DESKTOP, expect, openGame, SOCKET_URL, test } from '../support/table'

test.use(DESKTOP)
test.beforeEach(({ page }) => page.clock.install())

const CAT = { A1: 'C', B1: 'A', C1: 'T' }

test('a drop shows a notice and disables moves, and all is as it was after 5 s', async ({ page, view }) => {
  const options = { websocketUrl: `${SOCKET_URL}?token=a%20b#board` }
  const server = await openGame(page, { options, after: [chat(4, 'hello'), definitions(2, 'tile', ['a slab'], 5)] })
  await view.type('A1', 'ca')
  await expect(view.part('definition')).toHaveCount(1)
  server.greeting = [initialise()]
  await server.drop()
  await expect(view.part('notice')).toHaveText('Connection lost. Reconnecting…')
  for (const name of ['submit', 'exchange', 'pass']) await expect(view.part(name)).toBeDisabled()
  await page.keyboard.type('t')
  await page.keyboard.press('Enter')
  await view.say('anyone?')
  await expect(page.locator('[data-unsent]')).toContainText('Not sent yet')
  await view.part('chat-input').fill('half typ')

  await page.clock.fastForward(5000)
  await expect(view.part('notice')).toHaveText('Connected again.')
  expect(server.urls).toEqual([
    `${SOCKET_URL}?token=a%20b`,
    `${SOCKET_URL}?token=a%20b&chatMessagesSinceMessageNumber=4&definitionsSinceMessageNumber=2`,
  ])
  await page.clock.fastForward(3000)
  await expect(view.part('notice')).toHaveCount(0)
  await server.next('say')
  expect(server.payloads('say')).toEqual([{ message: 'anyone?' }])
  expect(server.payloads('boardMove')).toEqual([])
  await view.expectDraft('SER_', CAT)
  await expect(view.part('chat-message').first()).toContainText('hello')
  await expect(view.part('chat-input')).toHaveValue('half typ')
})

for (const [outcome, greeting, rack, candidates] of [
  ['lost', initialise(), 'SER_', CAT],
  [
    'played',
    initialise({ rack: 'XYZSER_', moves: [...initialise().payload.moveCommands, boardMove(2, 'A1', 'CAT')] }),
    'SER_XYZ',
    {},
  ],
]) {
  test(`a move that was ${outcome} in a drop is settled by the next initialise`, async ({ page, view }) => {
    const server = await openGame(page)
    await view.type('A1', 'cat')
    await view.part('submit').click()
    await server.next('boardMove')
    server.greeting = [greeting]
    await server.dropAndReturn()
    await expect(view.part('notice')).toHaveText('Connected again.')
    await view.expectDraft(rack, candidates)
    expect(server.payloads('boardMove')).toHaveLength(1)
  })
}

for (const [name, cause] of Object.entries({
  '15 s of silence': (page) => page.clock.fastForward(15_000),
  'the tab waking': (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange'))),
  'the network returning': (page) => page.evaluate(() => dispatchEvent(new Event('online'))),
})) {
  test(`a dead socket is found out after ${name}`, async ({ page, view }) => {
    const server = await openGame(page)
    server.answersScores = false
    await cause(page)
    expect(await server.next('potentialScore')).toEqual([])
    await page.clock.fastForward(10_000)
    await expect(view.part('notice')).toHaveText(/Connection lost/)
    await page.clock.fastForward(5000)
    await server.connections(2)
  })
}

test('a malformed frame changes nothing and is reported, and a gap in the moves fetches the game', async ({
  page,
  view,
}) => {
  const server = await openGame(page)
  server.socket.send('{"command":')
  server.send({ command: 'playerChat', payload: { message: 7 } }, passMove(1))
  await expect.poll(() => page.evaluate(() => events.filter(({ type }) => type === 'badFrame').length)).toBe(2)
  await expect(view.part('move')).toHaveCount(2)
  await expect(view.part('chat-message')).toHaveCount(0)

  server.greeting = [initialise({ moves: [0, 1, 2, 3].map(passMove) })]
  server.send(passMove(3))
  await expect(view.part('move')).toHaveCount(4)
  expect(server.urls).toHaveLength(2)
})

test('unmounting leaves no timer, listener or socket', async ({ page, view }) => {
  const server = await openGame(page, { options: { websocketUrl: null } })
  const devtools = await page.context().newCDPSession(page)
  const listeners = async () => {
    const types = []
    for (const expression of ['window', 'document', 'visualViewport']) {
      const { result } = await devtools.send('Runtime.evaluate', { expression })
      const found = await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })
      types.push(...found.listeners.map(({ type }) => type))
    }
    return types
  }
  await view.part('board').click()
  await page.evaluate(() => game.unmount())
  const before = await listeners()
  await page.evaluate(
    (options) => {
      window.timers = new Set()
      for (const kind of ['Timeout', 'Interval']) {
        const [set, clear] = [window[`set${kind}`], window[`clear${kind}`]]
        window[`clear${kind}`] = (id) => (timers.delete(id), clear(id))
        window[`set${kind}`] = (run, delay) => {
          const id = set(() => (kind === 'Timeout' && timers.delete(id), run()), delay)
          timers.add(id)
          return id
        }
      }
      window.game = Wordify.createWordify('#game', options)
    },
    { initialState: emptyState(), websocketUrl: SOCKET_URL },
  )
  await expect(view.part('pass')).toBeEnabled()
  await view.type('A1', 'cat')
  await view.say('bye')
  const closed = new Promise((resolve) => server.socket.onClose(resolve))
  expect(await listeners()).not.toEqual(before)
  expect(await page.evaluate(() => [timers.size > 0, game.unmount(), timers.size])).toEqual([true, undefined, 0])
  await closed
  expect(await listeners()).toEqual(before)
})
