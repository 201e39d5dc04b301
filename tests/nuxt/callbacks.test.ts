import { describe, expect, it, vi } from 'vitest'
import { BOARD_LAYOUT } from '../../core/game/board'
import WordifyGame from '../../layers/wordify/components/WordifyGame.vue'
import { readSettings, readSource } from '../../layers/wordify/table/options'
import { openingState, positionNamed, tilesOf } from '../fixtures/client'
import { mount, SOCKET_URL, wait } from './support/table'

const CAT = tilesOf('C A T').map((tile, at) => ({ pos: positionNamed(`${'HIJ'[at]}8`), tile }))
const PLAYED = { type: 'boardMove', overallScore: 10, wordsMade: [{ word: 'CAT', score: 10 }], placements: CAT }
const HELLO = { type: 'message', user: 'south', message: 'hello' }

const opening = (fields) => openingState({ rack: tilesOf('C A T S E R N'), ...fields })
const afterCat = (fields) =>
  openingState({
    playerToMove: 1,
    rack: tilesOf('S E R N D O G'),
    moveHistory: [PLAYED],
    placedTiles: CAT.map(({ pos, tile }) => ({ position: pos, tile })),
    ...fields,
  })

/** A table with CAT laid out, whose `onMove` waits for `answers` to settle it. */
async function open(options) {
  const events = []
  const answers = []
  const onMove = vi.fn(() => new Promise((resolve, reject) => answers.push({ resolve, reject })))
  const onEvent = (event) => events.push(event)
  const table = await mount(WordifyGame, { initialState: opening(), onMove, onEvent, ...options })
  const game = table.wrapper.vm
  return { ...table, game, onMove, answers, events, candidates: () => table.view.all('[data-candidate]').length }
}

async function submitCat(options) {
  const table = await open(options)
  await table.view.type('H8', 'cat')
  await table.view.click('submit')
  return table
}

describe('onMove', () => {
  it('gets the move once, and its state brings the mark, the replay and the events', async () => {
    const { view, game, onMove, answers, events, candidates } = await submitCat()
    expect(view.text('potential-score')).toBe('10')
    expect(game.controller.submitPassMove()).toBe(false)
    expect(onMove.mock.calls).toEqual([[{ type: 'boardMove', placements: CAT, moveCount: 0 }]])
    answers[0].resolve(afterCat())
    await wait()
    expect([candidates(), view.all('[data-last-move]').length, view.text('last-move-score')]).toEqual([0, 3, '10'])
    expect(view.part('export')).toBeTruthy()
    expect(events.map(({ type }) => type)).toEqual(['connection', 'turn', 'move', 'turn'])
  })

  it("lands a reply that comes in the same state as the player's move", async () => {
    const placements = [{ pos: positionNamed('K8'), tile: tilesOf('S')[0] }]
    const reply = { type: 'boardMove', overallScore: 6, wordsMade: [{ word: 'CATS', score: 6 }], placements }
    const placedTiles = [...CAT, ...placements].map(({ pos, tile }) => ({ position: pos, tile }))
    const { view } = await submitCat({
      onMove: () => afterCat({ playerToMove: 0, moveHistory: [PLAYED, reply], tilesRemaining: 82, placedTiles }),
    })
    expect([view.lastMove(), view.all('[data-landing]').length]).toEqual([{ K8: 'S' }, 1])
    await view.showMove(0)
    expect(view.board()).toEqual({ H8: 'C', I8: 'A', J8: 'T' })
    expect(view.text('tiles-remaining')).toBe('83')
  })

  it("scores on the state's own board", async () => {
    const boardLayout = BOARD_LAYOUT.map((row) => row.map(() => 'TL'))
    const { view } = await submitCat({ initialState: opening({ boardLayout }) })
    expect(view.text('potential-score')).toBe('15')
  })

  it.each([
    [() => Promise.reject(new Error('<b>No</b>')), '<b>No</b>'],
    [() => Promise.reject('No'), 'No'],
    [() => Promise.reject({ message: 'No' }), 'No'],
    [() => Promise.reject(null), 'The server had a problem'],
    [() => JSON.parse('{'), 'JSON'],
  ])('shows a refusal as text, and the tiles stay: %#', async (onMove, text) => {
    const { view, candidates } = await submitCat({ onMove })
    expect(view.text('notice')).toContain(text)
    expect([candidates(), view.part('submit').disabled]).toEqual([3, false])
  })

  it('reports a bad state', async () => {
    const logged = vi.mocked(console.error)
    const { view, events, candidates } = await submitCat({ onMove: async () => afterCat({ rack: 'CAT' }) })
    expect(events.at(-1)).toEqual({ type: 'badFrame', reason: expect.stringContaining('onMove().rack') })
    expect([logged.mock.calls.length, candidates(), view.part('submit').disabled]).toEqual([1, 3, false])
    logged.mockClear()
  })

  it.each(['resolve', 'reject'])('lets a state that arrives meanwhile win over a later %s', async (settle) => {
    const { view, game, answers } = await submitCat()
    game.updateState(afterCat({ playerToMove: 0, moveHistory: [PLAYED, { type: 'pass' }] }))
    await wait()
    expect(view.part('pass').disabled).toBe(false)
    answers[0][settle](afterCat())
    await wait()
    expect([view.parts('move').length, view.parts('notice').length]).toEqual([2, 0])
  })

  it('stays pending through a state that only brings chat', async () => {
    const { view, game, answers, events } = await submitCat()
    game.updateState(opening({ chatMessages: [HELLO] }))
    expect(game.controller.submitPassMove()).toBe(false)
    answers[0].resolve(afterCat({ chatMessages: [HELLO] }))
    await wait()
    expect(view.parts('move')).toHaveLength(1)
    expect(events.filter(({ type }) => type === 'chat')).toMatchObject([{ message: HELLO, isMine: false }])
  })

  it('frees the table when no answer comes, and still shows a late one', async () => {
    const { view, answers, candidates } = await submitCat()
    await wait(10_000)
    expect([candidates(), view.part('submit').disabled]).toEqual([3, false])
    answers[0].resolve(afterCat())
    await wait()
    expect([view.parts('move').length, view.parts('notice').length]).toEqual([1, 0])
  })

  it('takes the next state from the prop, on the same table, whatever function comes with it', async () => {
    const { view, game, wrapper } = await submitCat({ onMove: () => true })
    const board = view.part('board')
    expect(game.controller.submitPassMove()).toBe(false)
    const onMove = vi.fn()
    await wrapper.setProps({
      initialState: afterCat({ playerToMove: 0, moveHistory: [PLAYED, { type: 'pass' }] }),
      onMove,
    })
    await wait()
    game.controller.submitPassMove()
    expect(view.part('board')).toBe(board)
    expect(onMove.mock.calls).toEqual([[{ type: 'pass', moveCount: 2 }]])
  })

  it('sends a resignation once, out of turn, and reads the turns that skip its seat', async () => {
    const names = ['north', 'east', 'south']
    const [pass, resign] = [{ type: 'pass' }, { type: 'resign', player: 0 }]
    const { game, onMove, answers, events } = await open({
      initialState: opening({ names, playerToMove: 2, moveHistory: [pass, pass] }),
    })
    game.controller.submitResignMove()
    game.updateState(opening({ names, moveHistory: [pass, pass, pass] }))
    expect(game.controller.submitResignMove()).toBe(false)
    answers[0].resolve(
      opening({ names, rack: [], playerToMove: 2, moveHistory: [pass, pass, pass, resign, pass, pass, pass] }),
    )
    await wait()
    expect(onMove.mock.calls).toEqual([[{ type: 'resign', moveCount: 2 }]])
    expect(events.filter(({ type }) => type === 'move').map(({ player }) => player)).toEqual([2, 0, 1, 2, 1])
  })

  it('may start with no state, whose past is then no news', async () => {
    const { game, events } = await open({ initialState: null })
    game.updateState(afterCat({ chatMessages: [HELLO] }))
    await wait()
    expect(events.map(({ type }) => type)).toEqual(['connection', 'turn'])
  })

  it('keeps the draft across a reload', async () => {
    await (await submitCat({ gameId: 'own' })).unmount()
    const { view, candidates } = await open({ gameId: 'own' })
    expect([candidates(), view.text('potential-score')]).toEqual([3, '10'])
  })
})

describe('onChat', () => {
  it('brings the chat box, and gets each line', async () => {
    const { view, game, wrapper } = await open()
    expect([view.parts('chat-input').length, game.controller.sendChatMessage('hi')]).toEqual([0, false])
    const onChat = vi.fn(async (message) => opening({ chatMessages: [{ type: 'message', user: 'north', message }] }))
    await wrapper.setProps({ onChat })
    game.controller.sendChatMessage('hi')
    await wait()
    expect([view.parts('chat-input').length, onChat.mock.calls]).toEqual([1, [['hi']]])
    expect(view.texts('chat-message')).toEqual(['north hi'])
  })

  it('is needed for a chat panel, unless the state has messages to show', async () => {
    const { view, game } = await open()
    expect(view.parts('open-chat')).toHaveLength(0)
    game.updateState(opening({ chatMessages: [{ type: 'message', user: 'south', message: 'hi' }] }))
    await wait()
    expect([view.parts('open-chat').length, view.texts('chat-message')]).toEqual([1, ['south hi']])
  })

  it.each([
    [() => Promise.reject(new Error('Muted')), 'Muted'],
    [() => new Promise(() => {}), 'not sent'],
  ])('keeps a line that did not go: %#', async (onChat, text) => {
    const { view, game } = await open({ onChat })
    game.controller.sendChatMessage('hi')
    await wait(10_000)
    expect(view.text('chat-message')).toContain(text)
  })
})

it('names what is wrong with the options', () => {
  const [onMove, initialState] = [() => {}, opening()]
  const transport = { connect() {}, send() {}, reconnect() {}, disconnect() {} }
  expect(() => readSource({ onMove, websocketUrl: SOCKET_URL })).toThrow(/onMove.*together with websocketUrl/)
  expect(() => readSource({ onMove, transport })).toThrow(/onMove.*together with transport/)
  expect(() => readSource({ initialState, onChat() {} })).toThrow(/onChat.*needs onMove/)
  expect(() => readSource({ initialState: afterCat({ placedTiles: [] }) })).toThrow(
    /moveHistory\[0]\.placements\[0].*H8/,
  )
  expect(() => readSettings({ actions: [{ label: 'Go', href: ' Java\nScript:go()' }] })).toThrow(/actions\[0]\.href/)
  expect(() => readSettings({ actions: [{ label: 'Go' }] })).toThrow(/href or an onClick/)
  expect(readSettings({ actions: [{ label: 'Lobby', href: '/' }] }).actions).toMatchObject([{ href: '/' }])
})
