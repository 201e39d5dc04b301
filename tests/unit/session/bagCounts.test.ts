import { expect, it } from 'vitest'
import { withBagCounts } from '../../../layers/wordify/stores/bagCounts'

const laid = (seat, count) => ({ type: 'boardMove', seat, play: { placements: Array(count).fill({}) } })

function bags(seats, moves, tilesRemaining, counts) {
  const game = { players: Array(seats).fill({}), moves, tilesRemaining }
  return withBagCounts(game, counts).moves.map((move) => move.tilesRemaining)
}

it('counts back from a bag that still has tiles, past a resignation', () => {
  expect(bags(3, [laid(0, 3), { type: 'resign', seat: 2 }, laid(1, 5)], 78, null)).toEqual([76, 83, 78])
})

it('tells from the tile set when an empty bag ran out', () => {
  expect(bags(2, [laid(0, 3), laid(1, 5), laid(0, 2)], 0, { A: 20 })).toEqual([3, 0, 0])
})
