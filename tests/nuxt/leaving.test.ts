import { expect, it, vi } from 'vitest'
import { createRound } from '../../lib/round/createRound'
import { emptyState } from '../browser/support/frames'
import { openGame, textOf, wait } from './support/table'

const RESIGN = { type: 'resign' }
const PASS = { type: 'pass' }

function stateOf(scores, more = {}) {
  const state = emptyState(['north', 'south', 'east'].slice(0, scores.length))
  const players = state.players.map((player, seat) => ({ ...player, score: scores[seat] }))
  return { ...state, players, myPlayerNumber: 0, playerToMove: 1, ...more }
}

async function open(initialState, options = {}) {
  const onMove = vi.fn()
  const table = await openGame({
    options: { initialState, websocketUrl: undefined, onMove, canResign: true, ...options },
  })
  return { ...table, onMove }
}

it('resigns out of turn, only once it is confirmed, with the focus on Cancel', async () => {
  const { view, onMove } = await open(stateOf([0, 0]))
  await view.chooseInMenu('resign')
  expect(textOf(document.activeElement)).toBe('Cancel')
  expect(textOf(view.all('[role=dialog]')[0])).toContain('south wins, whatever the score')
  expect(onMove).not.toHaveBeenCalled()
  await view.click(view.part('confirm'))
  expect(onMove.mock.calls).toEqual([[{ ...RESIGN, moveCount: 0 }]])
})

it.each([
  ['without canResign', {}, { canResign: null }],
  ['to a watcher', { myPlayerNumber: null }, {}],
  ['after the end', { gameEnded: true }, {}],
])('offers no Resign %s', async (_, state, options) => {
  const { view } = await open(stateOf([0, 0], state), options)
  await view.click('open-more')
  expect(view.all('[data-part=resign], [data-part=new-game]')).toEqual([])
})

it('ranks a leader who resigned last, and says so', async () => {
  const { view } = await open(stateOf([90, 10], { gameEnded: true, moveHistory: [{ ...RESIGN, player: 0 }] }))
  expect(textOf(view.part('result'))).toContain('south wins')
  expect(textOf(view.all('.wf-ranking li')[1])).toMatch(/north.*90.*Resigned/)
  expect(textOf(view.all('[data-part=player][data-resigned]')[0])).toMatch(/north.*Resigned/)
  expect(textOf(view.all('[data-part=move][data-kind=resign]')[0])).toMatch(/Resigned.*north/)
  expect(textOf(view.all('.wf-status')[0])).toContain('You resigned')
})

it('leaves a player who resigned watching the rest', async () => {
  const { view } = await open(stateOf([0, 0, 0], { playerToMove: 2, moveHistory: [{ ...RESIGN, player: 0 }, PASS] }))
  expect(textOf(view.all('.wf-tray')[0])).toContain('You are watching')
  await view.click('open-more')
  expect(view.all('[data-part=resign], [data-part=rack]')).toEqual([])
})

it("draws the host's actions as text, a character or an image", async () => {
  const onClick = vi.fn()
  const actions = [
    { label: '<b>Lobby</b>', href: '/lobby' },
    { label: 'Help', icon: '?', onClick },
    { label: 'Home', icon: 'home.svg', href: '/' },
  ]
  const { view } = await open(stateOf([0, 0]), { actions })
  await view.click('open-more')
  const [lobby, help, home] = view.all('[data-part=action]')
  expect([textOf(lobby), lobby.getAttribute('href')]).toEqual(['<b>Lobby</b>', '/lobby'])
  expect(textOf(help)).toBe('? Help')
  expect(home.querySelector('img').getAttribute('src')).toBe('home.svg')
  await view.click(help)
  await wait(600)
  expect(onClick.mock.calls).toEqual([[]])
  expect(view.part('more')).toBe(null)
})

it("never offers Resign on the owner's page", async () => {
  const element = document.body.appendChild(document.createElement('div'))
  const round = createRound(element, { initialState: stateOf([0, 0], { myPlayerNumber: 1 }), canResign: true })
  element.querySelector('[data-part=open-more]').click()
  await wait()
  const found = (part) => !!element.querySelector(`[data-part=${part}]`)
  expect([found('open-settings'), found('resign')]).toEqual([true, false])
  round.unmount()
  element.remove()
})

it('gives a player who resigned no arrow and no complaint when they type', async () => {
  const state = stateOf([0, 0, 0], { moveHistory: [{ ...RESIGN, player: 0 }] })
  const { view } = await open(state, { planAhead: true })
  await view.type('A1', 'a')
  expect(view.all('[data-cursor], [data-part=notice]')).toEqual([])
})

it('has no rack and no controls for a player who went out', async () => {
  const { view } = await open(stateOf([90, 10], { gameEnded: true }))
  expect(['rack', 'shuffle', 'sort', 'recall'].flatMap((name) => view.parts(name))).toEqual([])
})
