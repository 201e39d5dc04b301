import { describe, expect, it, vi } from 'vitest'
import { TILE_SETS } from '../../core/languages/languages'
import { makeMove, newGame, stateFor } from '../../engine/game/game'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import { readSource } from '../../layers/wordify/table/options'
import { mount, textOf, wait } from './support/table'

const PASS = { type: 'pass' }
/** These games lay no tiles. */
const WORDS = { graph: {}, tileSet: TILE_SETS.en, has: () => true }

const deal = (seed) => newGame({ language: 'en', names: ['north', 'south'], seed })
const afterPasses = (game, count) =>
  Array.from({ length: count }).reduce((before, _, turn) => makeMove(before, turn % 2, PASS, WORDS), game)

async function open(initialState, options) {
  const events = []
  const onEvent = (event) => events.push(event)
  const table = await mount(WordifyGame, { initialState, gameId: 'own', onMove() {}, onEvent, ...options })
  async function show(state) {
    table.wrapper.vm.updateState(state)
    await wait()
    return table.view.parts('move').length
  }
  return { ...table, show, game: table.wrapper.vm, told: (kind) => events.filter(({ type }) => type === kind) }
}

it('plays a pass once, though a slow server is asked twice', async () => {
  let stored = deal(1)
  async function onMove(move) {
    await new Promise((resolve) => setTimeout(resolve, 12_000))
    stored = makeMove(makeMove(stored, 0, move, WORDS), 1, PASS, WORDS)
    return stateFor(stored, 0)
  }
  const { view, game, told } = await open(stateFor(stored, 0), { onMove })
  game.controller.submitPassMove()
  await wait(10_500)
  expect(game.controller.submitPassMove()).toBe(true)
  await wait(15_000)
  expect([stored.turns.length, view.parts('move').length, view.part('notice'), told('refused')]).toEqual([
    2,
    2,
    null,
    [],
  ])
})

describe.each([
  ['a seeded game', 0, () => deal(1), () => deal(2)],
  ['a dated game', 0, () => ({ ...deal(1), dealtAt: 1e12 }), () => ({ ...deal(2), dealtAt: 2e12 })],
  ['a watcher', null, () => ({ ...deal(1), dealtAt: 1e12 }), () => ({ ...deal(2), dealtAt: 2e12 })],
])('late states of %s', (_, seat, first, second) => {
  const stateAt = (count, game = first()) => stateFor(afterPasses(game, count), seat)

  it.each([2, 4])('after %i moves are ignored, and a new game is shown', async (count) => {
    const { show, told } = await open(stateAt(0))
    await show(stateAt(count))
    const racks = localStorage.getItem('wordify_racks_own')
    expect([await show(stateAt(0)), await show(stateAt(1)), await show(stateAt(count))]).toEqual([count, count, count])
    expect([told('move').length, told('gameOver').length]).toEqual([count, count === 4 ? 1 : 0])
    expect(localStorage.getItem('wordify_racks_own')).toBe(racks)
    expect(await show(stateAt(0, second()))).toBe(0)
  })
})

it('ignores a late state of the finished game that a rematch has followed', async () => {
  const finished = stateFor(afterPasses({ ...deal(1), dealtAt: 1e12 }, 4), 0)
  const { show } = await open(finished)
  await show(stateFor({ ...deal(2), dealtAt: 2e12 }, 0))
  expect(await show(finished)).toBe(0)
})

it('shows whatever it is given without onMove', async () => {
  const { show } = await open(stateFor(afterPasses(deal(1), 2), 0), { onMove: null })
  expect(await show(stateFor(deal(1), 0))).toBe(0)
})

it('posts a line once when it is mounted again while onChat is slow', async () => {
  const [state, onChat] = [stateFor(deal(1), 0), vi.fn(() => new Promise(() => {}))]
  const first = await open(state, { onChat })
  first.game.controller.sendChatMessage('hi')
  await first.unmount()
  const { view, show } = await open(state, { onChat })
  await wait(12_000)
  expect(view.text('chat-message')).toContain('may not have been sent')
  await show({ ...state, chatMessages: [{ type: 'message', user: 'north', message: 'hi' }] })
  await show(state)
  expect([onChat.mock.calls.length, view.texts('chat-message')]).toEqual([1, ['north hi']])
})

it('promises a watcher no chat of their own', async () => {
  const { view } = await open(stateFor(deal(1), null), { onChat() {} })
  expect(textOf(view.all('.wf-chat')[0])).not.toContain('cannot hear')
})

it("says and greys what a socket would when the host's connection is lost", async () => {
  const { view, game, told } = await open(stateFor(deal(1), 0))
  game.setConnectionState('error')
  await wait()
  expect([view.text('notice'), view.part('pass').disabled]).toEqual(['Connection lost. Reconnecting…', true])
  expect([view.all('[data-online]'), game.connectionState]).toEqual([[], 'error'])
  game.setConnectionState(' Connected')
  await wait()
  expect([view.text('notice'), view.part('pass').disabled]).toEqual(['Connected again.', false])
  expect(told('connection').map(({ state }) => state)).toEqual(['connected', 'error', 'connected'])
  expect(() => game.setConnectionState('up')).toThrow(/state/)
})

it('tells the host of a refusal', async () => {
  const { game, told } = await open(stateFor(deal(1), 0), { onMove: () => Promise.reject(new Error('Not now.')) })
  game.controller.submitPassMove()
  await wait()
  expect(told('refused')).toEqual([{ type: 'refused', message: 'Not now.' }])
})

describe('a finished game', () => {
  const resigned = stateFor(makeMove(deal(1), 0, { type: 'resign' }, WORDS), 0)

  it('has the winners that its state names', async () => {
    expect(resigned.winners).toEqual([1])
    const { view, told } = await open({ ...resigned, moveHistory: [] })
    expect([view.text('result'), told('gameOver')[0].winners]).toEqual([expect.stringContaining('south wins'), [1]])
  })

  it("shows a player's picture, detail and link on the card and in the result, and drops a picture that fails", async () => {
    const players = resigned.players.with(1, { ...resigned.players[1], avatar: '/s.png', detail: 1850, href: '/south' })
    const { view } = await open({ ...resigned, players })
    expect(view.texts('player-detail')).toEqual(['1850', '1850'])
    expect(view.all('a[href="/south"]').map(textOf)).toEqual(['south', 'south'])
    expect(view.parts('avatar').map((image) => image.dispatchEvent(new Event('error')))).toHaveLength(2)
    await wait()
    expect(view.parts('avatar')).toEqual([])
  })

  it.each(['avatar', 'href'])('refuses a script as %s', (field) => {
    const players = resigned.players.map((player) => ({ ...player, [field]: ' javascript:go()' }))
    expect(() => readSource({ initialState: { ...resigned, players } })).toThrow(`players[0].${field}`)
  })
})
