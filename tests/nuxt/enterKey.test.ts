import { expect, it } from 'vitest'
import { h } from 'vue'
import { SPANISH_TILES } from 'wordify-ui/core'
import { boardMove, initialise, passMove, wireTiles } from '../browser/support/frames'
import { openGame, textOf, wait } from './support/table'

const OTHERS_TURN = { moves: [boardMove(0, 'H8', 'A')] }

it("submits nothing from the chat's log, the history or the table's edge", async () => {
  const { view, server } = await openGame()
  await view.type('A1', 'cat')
  for (const element of view.all('.wf-scroller, .wordify')) {
    element.focus()
    await view.keys('{Enter}')
    await wait(1000)
  }
  expect(server.payloads('boardMove')).toEqual([])
})

it('lets an offer that hands the focus to the board be pressed twice', async () => {
  let answers = 0
  const offer = ({ focusBoard }) => h('button', { onClick: () => (answers++, focusBoard()) }, 'No alerts')
  const { view, server } = await openGame({ slots: { offer } })
  await view.type('A1', 'cat')
  view.button('No alerts').focus()
  await view.keys('{Enter}{Enter}')
  expect([answers, server.payloads('boardMove')]).toEqual([1, []])
})

it.each(['{Enter}{Enter}', '  ', ' {Enter}'])('replaces a laid tile once for %j', async (keys) => {
  const { view, server } = await openGame()
  await view.type('A1', 'ca')
  await view.click(view.rackTile('E'))
  view.square('B1').focus()
  await view.keys(keys)
  view.expectDraft('ATSR_', { A1: 'C', B1: 'E' })
  expect(server.payloads('boardMove')).toEqual([])
})

it.each([0, 2000])('plays no word that lacks a typed letter, with %i ms between keys', async (pause) => {
  const { view, server } = await openGame({ frame: initialise({ rack: 'CATSEEN' }) })
  await view.click(view.square('A1'))
  for (const key of ['c', 'a', 'r', 't', '{Enter}']) await view.keys(key).then(() => wait(pause))
  expect(view.text('notice')).toBe('You have no R on your rack.')
  expect(server.payloads('boardMove')).toEqual([])
  await view.keys('{Escape}')
  await view.type('A1', 'cat{Enter}')
  expect(server.payloads('boardMove')).toHaveLength(1)
})

it('spends a blank on CH, as C and H cannot lie side by side', async () => {
  const options = { tileValues: SPANISH_TILES.values }
  const { view } = await openGame({ frame: initialise({ rack: 'OCHO_' }), options })
  await view.type('A1', 'ocho')
  view.expectDraft('CH', { A1: 'O', B1: 'ch', C1: 'O' })
})

it('says why Enter does nothing on Pass, and on tiles planned ahead', async () => {
  const { view, server } = await openGame({ options: { planAhead: true } })
  view.part('pass').focus()
  await view.keys('{Enter}')
  await view.keys('{Enter}')
  expect(view.text('notice')).toContain('too soon')
  await view.keys('{Escape}')
  await server.send(passMove(2))
  await view.type('A1', 'cat{Enter}')
  expect(view.texts('notice')).toEqual(['It is not your turn.'])
  expect(server.payloads('passMove')).toEqual([])
})

it('keeps the draft when Escape is pressed twice in a replay, and undoes a recall', async () => {
  const { view } = await openGame()
  const laid = { A1: 'C', B1: 'A', C1: 'x', D1: 'T' }
  await view.type('A1', 'caxt')
  await view.showMove(0)
  await view.keys('{Escape}{Escape}')
  view.expectDraft('SER', laid)
  for (const undo of [() => view.click('undo-recall'), () => view.keys('{Control>}z{/Control}')]) {
    await view.click('recall')
    view.expectDraft('CATSER_')
    await undo()
    view.expectDraft('SER', laid)
  }
  await view.click('recall')
  await view.lay('S', 'B2')
  expect(view.part('undo-recall')).toBe(null)
})

it('shows the words of a played tile, and asks for a meaning only when told to', async () => {
  const { view, server } = await openGame()
  await view.click(view.square('J8'))
  expect([view.text('word-card'), server.payloads('askDefinition')]).toEqual([expect.stringContaining('HELLO'), []])
  await view.click('ask-meaning')
  expect(server.payloads('askDefinition')).toEqual([{ word: 'hello' }])
})

it.each([
  ['1', {}, 'Pass your turn?'],
  ['2', {}, 'Choose tiles to exchange'],
  ['2', { tilesRemaining: 0 }, 'The bag is empty'],
  ['1', OTHERS_TURN, 'It is not your turn.'],
])('answers the key %s in %j with "%s"', async (key, game, text) => {
  const { view } = await openGame({ frame: initialise(game) })
  await view.type('A1', key)
  expect(textOf(view.all('[role=dialog], [data-part=notice]')[0])).toContain(text)
})

it('keeps the rack sorted after each draw, and leaves an arrangement alone until then', async () => {
  const { view, server, reload } = await openGame()
  await view.chooseInMenu('open-settings')
  await view.click(view.button('Sort the rack after each draw'))
  await view.click('close-dialog')
  view.expectDraft('ACERST_')
  await view.click('shuffle')
  const shuffled = view.rack()
  const { view: again } = await reload()
  again.expectDraft(shuffled)
  await again.type('A1', 'cat{Enter}')
  await server.send(boardMove(2, 'A1', 'CAT'))
  await server.reply('boardMoveSuccess', { rack: wireTiles('ZBMSER_') })
  again.expectDraft('BEMRSZ_')
})
