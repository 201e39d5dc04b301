import { describe, expect, it } from 'vitest'
import { EMPTY_BOARD, squareName, withPlacements } from '../../../core/game/board'
import { assignBlank, candidatesOf, drop, rackOf, recall, shuffle } from '../../../layers/wordify/stores/draftTiles'
import { draftWith, squareNamed, textOf } from '../../fixtures/client'
import { placed } from '../../fixtures/socket'

const board = withPlacements(EMPTY_BOARD, placed('H8', 'X'))
const [A, B, C] = [0, 1, 2]
const on = (name) => ({ square: squareNamed(name) })

function shown(draft) {
  const candidates = candidatesOf(draft).map(({ square, tile }) => `${squareName(square)}=${textOf([tile])}`)
  return [...candidates, textOf(rackOf(draft).map(({ tile }) => tile))].join(' ')
}

describe('with A on A1 and B on B1, a drop', () => {
  const draft = drop(drop(draftWith('A B C D'), board, A, on('A1')), board, B, on('B1'))

  it.each([
    ['from the rack on an empty square lays the tile', C, on('C1'), 'A1=A B1=B C1=C D'],
    ['from the rack on a candidate swaps them', C, on('A1'), 'A1=C B1=B A D'],
    ['from the rack on a played tile does nothing', C, on('H8'), 'A1=A B1=B C D'],
    ['of a candidate on an empty square moves it', A, on('C1'), 'B1=B C1=A C D'],
    ['of a candidate on another swaps them', A, on('B1'), 'A1=B B1=A C D'],
    ['of a candidate on itself does nothing', A, on('A1'), 'A1=A B1=B C D'],
    ['of a candidate on a played tile sends it back', A, on('H8'), 'B1=B A C D'],
    ['of a candidate off the board sends it back', B, null, 'A1=A B C D'],
    ['of a candidate on a slot puts it there', A, { slot: 2 }, 'B1=B C A D'],
    ['of a tile that has gone does nothing', 9, on('A1'), 'A1=A B1=B C D'],
  ])('%s', (_, id, target, result) => expect(shown(drop(draft, board, id, target))).toBe(result))
})

it('a blank keeps its letter until it is recalled', () => {
  const draft = drop(drop(assignBlank(draftWith('_ B'), 0, 'Q'), board, 0, on('A1')), board, 0, null)
  expect([shown(draft), shown(recall(draft))]).toEqual(['q B', '_ B'])
})

it('a shuffle leaves the candidates, and changes the rack even when chance does not', () => {
  const draft = drop(draftWith('A B C D'), board, B, on('A1'))
  expect(shown(shuffle(draft, () => 0))).toBe('A1=B C D A')
})
