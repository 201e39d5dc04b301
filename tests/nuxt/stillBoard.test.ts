import { expect, it } from 'vitest'
import { nextTick } from 'vue'
import { createBoard, SPANISH_TILES } from '../../lib/viewer'
import { viewOf } from './support/view'

const at = (x, y, tile) => ({ position: { x, y }, tile })
const OX = [at(8, 8, { type: 'letter', letter: 'O', value: 1 }), at(9, 8, { type: 'blank', assigned: 'X' })]

/** The server's fields run down each column in turn. */
const boardString = (fields) => Array.from({ length: 225 }, (_, index) => fields[index] ?? '').join()

function open(options) {
  const box = document.createElement('div')
  return { box, board: createBoard(box, options), view: viewOf(box) }
}

it('is one picture with one label, and nothing to focus', () => {
  const { box, view } = open({ placedTiles: OX })
  expect(view.board()).toEqual({ H8: 'O', I8: 'x' })
  expect(view.all('[role], [aria-label], [tabindex], button')).toEqual([box.firstElementChild])
  expect(box.firstElementChild.getAttribute('aria-label')).toBe('Scrabble board with 2 tiles')
})

it("takes a new position in either form, and keeps the host's other options", async () => {
  const { box, board, view } = open({ placedTiles: OX, label: 'Ann and Bo', tileValues: SPANISH_TILES.values })
  board.update({ boardString: boardString({ 1: 'LL', 15: '[ñ]' }) })
  await nextTick()
  expect([view.board(), view.part('tile', view.square('A2')).dataset.value]).toEqual([{ A2: 'LL', B1: 'ñ' }, '8'])
  expect(box.firstElementChild.getAttribute('aria-label')).toBe('Ann and Bo')
  board.update({ placedTiles: [] })
  await nextTick()
  expect(view.board()).toEqual({})
  board.unmount()
  expect(box.innerHTML).toBe('')
})

it.each([
  [{ placedTiles: [at(16, 1, OX[0].tile)] }, 'options.placedTiles[0].position.x'],
  [{ placedTiles: [OX[0], OX[0]] }, 'H8 already holds a tile'],
  [{ boardString: 'A,B' }, 'options.boardString'],
])('refuses a bad position by its field, and keeps the last good one (%#)', async (changes, cause) => {
  const { board, view } = open({ placedTiles: OX })
  expect(() => board.update(changes)).toThrow(cause)
  await nextTick()
  expect(view.board()).toEqual({ H8: 'O', I8: 'x' })
})
