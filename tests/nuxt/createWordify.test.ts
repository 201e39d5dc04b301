import { afterEach, expect, it, vi } from 'vitest'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import { readSettings, readSource } from '../../layers/wordify/table/options'
import { createWordify } from '../../lib/bundle'
import { boardMove, chat, emptyState, initialise } from '../browser/support/frames'
import { fakeServer } from './support/fakeServer'
import { mount, openGame, SOCKET_URL, wait } from './support/table'
import { viewOf } from './support/view'

let container, game

async function create(options) {
  container = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'game' }))
  game = createWordify('#game', { initialState: emptyState(), ...options })
  await wait()
  return viewOf(container)
}

afterEach(() => {
  game?.unmount()
  container?.remove()
})

it('has a controller from connect until disconnect', async () => {
  const server = fakeServer([initialise()])
  const view = await create()
  const status = () => [game.connectionState.value, game.controller && typeof game.controller]
  expect(status()).toEqual(['disconnected', null])
  game.connect(SOCKET_URL)
  await wait()
  expect(view.part('pass').disabled).toBe(false)
  expect(status()).toEqual(['connected', 'object'])
  game.controller.submitPassMove()
  expect(server.payloads('passMove')).toHaveLength(1)
  game.disconnect()
  expect(status()).toEqual(['disconnected', null])
  game.unmount()
  expect(container.innerHTML).toBe('')
})

it('throws an error that names a bad state, selector or URL, and keeps the last good state', async () => {
  fakeServer([initialise()])
  const view = await create({ websocketUrl: SOCKET_URL })
  const state = emptyState()
  const offBoard = [{ position: { x: 16, y: 1 }, tile: { type: 'letter', letter: 'A', value: 1 } }]
  expect(() => game.updateState({ ...state, placedTiles: offBoard })).toThrow(/placedTiles\S*position\.x.*15/)
  expect(() => game.connect('ftp://localhost/game')).toThrow(/url.*ftp/)
  expect(() => createWordify('#missing', state)).toThrow(/#missing/)
  expect(() => createWordify('#game', { initialState: { ...state, rack: 'CAT' } })).toThrow(/initialState\.rack/)
  expect(() => createWordify('#game', { initialState: state, theme: 'pink' })).toThrow(/theme.*pink/)
  expect(() => createWordify('#game')).toThrow(/initialState/)
  await wait()
  view.expectDraft('CATSER_')
  expect(view.part('pass').disabled).toBe(false)
})

it('leaves the page as it was for a bad option', () => {
  const element = Object.assign(document.createElement('div'), { textContent: 'Loading' })
  expect(() => createWordify(element, { initialState: emptyState(), sound: 'loud' })).toThrow(/sound/)
  expect(element.outerHTML).toBe('<div>Loading</div>')
})

it('checks a state and the options once, as the component does', async () => {
  async function readsBy(show) {
    const [rack, text] = [vi.fn(() => []), vi.fn(() => 'Go')]
    const withGetter = (object, name, get) => Object.defineProperty(object, name, { get, enumerable: true })
    await show({ initialState: withGetter(emptyState(), 'rack', rack), messages: withGetter({}, 'submit', text) })
    return [rack.mock.calls.length, text.mock.calls.length]
  }
  const once = await readsBy((options) => [readSource(options), readSettings(options)])
  expect(await readsBy(create)).toEqual(once)
  expect(await readsBy((options) => mount(WordifyGame, options))).toEqual(once)
})

it('tells onEvent of the connection, turns, moves and chat', async () => {
  const { server, events } = await openGame({ frame: initialise({ moves: [boardMove(0, 'H8', 'HELLO')] }) })
  await server.send(boardMove(1, 'H9', 'OX'), chat(1, 'go on'))
  expect(events).toMatchObject([
    { type: 'connection', state: 'connecting' },
    { type: 'connection', state: 'connected' },
    { type: 'turn', player: 1, isMine: false },
    { type: 'move', player: 1, isMine: false, index: 1, move: { type: 'boardMove', overallScore: 10 } },
    { type: 'turn', player: 0, isMine: true },
    { type: 'chat', isMine: false, message: { user: 'south', message: 'go on' } },
  ])
})
