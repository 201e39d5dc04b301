import { expect, it, vi } from 'vitest'
import { readOwnRacks } from '../../layers/wordify/stores/ownRacks'
import { chat, initialise, passMove } from '../browser/support/frames'
import { textOf, tilesOf } from '../fixtures/client'
import { openGame, SOCKET_URL, wait } from './support/table'

const DAY = 24 * 3600_000
const everything = () => Object.fromEntries(Object.keys(localStorage).map((key) => [key, localStorage.getItem(key)]))
const exchange = (index) => ({ ...passMove(index), command: 'playerExchangeMove' })
const gameOf = ({ wrapper }) => wrapper.findComponent({ name: 'GameTable' }).vm.table.stores.game.current
const ownOf = (page) => gameOf(page).moves.map(({ own }) => own && [own.rack, own.exchanged ?? []].map(textOf))

it('keeps racks and exchanges through a drop, a move made elsewhere, 40 days and the end', async () => {
  const first = await openGame({ frame: initialise({ moves: [] }) })
  const { server } = first
  first.game.controller.submitExchangeMove(tilesOf('C _'))
  server.greeting = [initialise({ rack: 'XYATSER', moves: [exchange(0)] })]
  await server.dropAndReturn()
  expect(ownOf(first)).toEqual([['C A T S E R _', 'C _']])

  vi.setSystemTime(Date.now() + 40 * DAY)
  const summary = { players: initialise().payload.players, wordsMade: [] }
  const end = { command: 'gameFinished', payload: { moveNumber: 4, placed: null, summary } }
  server.greeting = [initialise({ rack: 'XYATSER', moves: [exchange(0), passMove(1), passMove(2), end] })]
  const finished = await (await first.reload()).reload()
  expect(gameOf(finished).ended).toBe(true)
  expect(ownOf(finished)).toEqual([['C A T S E R _', 'C _'], undefined, ['X Y A T S E R', ''], undefined])

  await server.send(initialise({ rack: 'QUIZ', moves: [] }))
  expect(readOwnRacks(localStorage.getItem('wordify_racks_one'))).toEqual({ 0: { rack: tilesOf('Q U I Z') } })
})

it('starts afresh at another address, stores nothing there, and has the first game whole on return', async () => {
  const { view, server, game } = await openGame({ after: [chat(1, 'a', 'north'), chat(2, 'b', 'north')] })
  await view.type('A1', 'cat')
  await view.fill('half typ')
  const before = everything()
  expect(before.wordify_lastSeenChat_one).toBe('2')

  const first = server.greeting
  server.greeting = [initialise({ rack: 'TACOSXY' }), chat(1, 'new')]
  game.connect('ws://table.test/games/2')
  await wait()
  view.expectDraft('TACOSXY')
  expect(view.part('chat-input').value).toBe('')
  expect(view.part('open-chat').dataset.unread).toBe('')
  await view.type('A1', 'ox')
  await view.click('open-chat')
  expect(everything()).toEqual(before)
  await view.click('close-panel')

  server.greeting = first
  game.connect(SOCKET_URL)
  await wait()
  view.expectDraft('SER_', { A1: 'C', B1: 'A', C1: 'T' })
  expect(view.part('chat-input').value).toBe('half typ')
})

it("keeps an observer's read mark apart from the player's", async () => {
  const watching = await openGame({ frame: initialise({ rack: null, playerNumber: null }), after: [chat(5, 'a')] })
  await watching.view.click('open-chat')
  expect(everything()).toMatchObject({ wordify_lastSeenObserverChat_one: '5' })
  watching.server.greeting = [initialise(), chat(1, 'b')]
  const { view } = await watching.reload()
  expect(view.part('open-chat').dataset.unread).toBe('')
})

it('clears the marks and racks of games not opened for 180 days, and nothing else', async () => {
  const others = ['wordify_lastSeenChat_old', 'wordify_lastSeenObserverChat_old', 'wordify_racks_old']
  for (const key of [...others, 'wordify_lastSeenChat_one', 'wordify_lastSeenHomeChat']) localStorage.setItem(key, '3')
  let page = await openGame({ after: [chat(3, 'read')] })
  for (const left of [others, []]) {
    vi.setSystemTime(Date.now() + 100 * DAY)
    page = await page.reload()
    expect(others.filter((key) => localStorage.getItem(key))).toEqual(left)
  }
  expect(everything()).toMatchObject({ wordify_lastSeenChat_one: '3', wordify_lastSeenHomeChat: '3' })
  expect(page.view.part('open-chat').dataset.unread).toBeUndefined()
})

it('gives up its unsent lines when it hears that another tab has taken them', async () => {
  const { view, game } = await openGame()
  game.disconnect()
  await view.say('later')
  const second = await openGame()
  dispatchEvent(new StorageEvent('storage', { key: 'wordify_draft_one' }))
  await wait(3000)
  expect([view.parts('chat-message'), second.server.payloads('say')]).toEqual([[], [{ message: 'later' }]])
})
