import { expect, it } from 'vitest'
import { SPANISH_TILES } from 'wordify-ui/core'
import { initialise, squareOf } from '../browser/support/frames'
import { openGame, textOf } from './support/table'

it('turns the arrow across, down and off', async () => {
  const { view } = await openGame()
  for (const direction of ['across', 'down']) {
    await view.click(view.square('C3'))
    expect(view.square('C3').dataset.cursor).toBe(direction)
  }
  await view.click(view.square('C3'))
  expect(view.all('[data-cursor]')).toEqual([])
  await view.keys('c')
  view.expectDraft('CATSER_')
})

it('skips played tiles, takes one back on Backspace, recalls on Escape and submits on Enter', async () => {
  const { view, server } = await openGame()
  await view.click(view.square('I6'))
  await view.type('I6', 'cart')
  view.expectDraft('SE_', { I6: 'C', I7: 'A', I9: 'R', I10: 'T' })
  await view.keys('{Backspace}{Backspace}')
  view.expectDraft('TSER_', { I6: 'C', I7: 'A' })
  await view.keys('{Escape}')
  view.expectDraft('CATSER_')
  await view.type('G8', 'cs{Enter}')
  expect(server.payloads('boardMove')[0].map(({ pos, tile }) => squareOf(pos) + tile.letter)).toEqual(['G8C', 'M8S'])
})

it('uses a blank for a missing letter or with Shift, and not under Caps Lock', async () => {
  const { view } = await openGame({ frame: initialise({ rack: 'CAT__ER' }) })
  await view.type('A1', 'C{Shift>}A{/Shift}zq')
  view.expectDraft('ATER', { A1: 'C', B1: 'a', C1: 'z' })
  expect(view.text('notice')).toBe('You have no Q on your rack.')
})

it("loses no tile past the board's edge", async () => {
  const { view } = await openGame()
  await view.type('N1', 'cats')
  view.expectDraft('TSER_', { N1: 'C', O1: 'A' })
  await view.keys('{Backspace}')
  view.expectDraft('ATSER_', { N1: 'C' })
})

it("chooses by letters in the blank picker, which offers the game's own alphabet", async () => {
  const options = { tileValues: SPANISH_TILES.values }
  const { view } = await openGame({ frame: initialise({ rack: 'CASO_' }), options })
  await view.click(view.rackTile('_'))
  expect(view.all('[data-letter]', view.part('blank-picker')).map(textOf).join(' ')).toBe(
    'A B C CH D E F G H I J L LL M N Ñ O P Q R RR S T U V X Y Z',
  )
  await view.keys('ch')
  expect(view.rackTile('_').dataset.letter).toBe('CH')
  await view.click(view.rackTile('_'))
  await view.keys('c')
  await expect.poll(() => view.rackTile('_').dataset.letter).toBe('C')
})

it('chooses by letters in the exchange picker, and confirms on Enter', async () => {
  const { view, server } = await openGame()
  await view.click('exchange')
  await view.keys('tcr?r')
  expect(view.text('confirm')).toBe('Exchange 3 tiles')
  await view.keys('{Enter}')
  expect(server.payloads('exchangeMove')[0].map(({ letter }) => letter)).toEqual(['T', 'C', '_'])
})

it('lists the keys on ?', async () => {
  const { view } = await openGame()
  await view.type('A1', '?')
  expect(textOf(view.all('[role=dialog][aria-label="Keyboard shortcuts"]')[0])).toContain('Recall every tile')
})

it('arranges the rack, and lays a tile, from the keyboard', async () => {
  const { view } = await openGame()
  view.rackTile('C').focus()
  await view.keys('{ArrowRight}{Shift>}{ArrowRight}{ArrowRight}{/Shift}')
  view.expectDraft('CTSAER_')
  await view.keys('{Enter}{ArrowDown}{Enter}')
  view.expectDraft('CTSER_', { H9: 'A' })
})
