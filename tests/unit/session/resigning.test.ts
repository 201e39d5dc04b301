import { expect, it } from 'vitest'
import { readGameState } from '../../../layers/wordify/stores/gameState'
import { openingState } from '../../fixtures/client'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { frame, joinedClient } from '../../fixtures/socket'

useFakeTimers()

const resigned = (player) => ({ type: 'resign', player })

it('sends a resignation once on the socket', () => {
  const { controller, takeSent } = joinedClient()
  expect([controller.submitResignMove(), controller.submitResignMove()]).toEqual([true, false])
  expect(takeSent()).toEqual([frame('resignMove', null)])
})

it.each([0, 1])("keeps the player's rack for a resignation only if it is theirs: seat %i", (seat) => {
  const { game, session } = joinedClient()
  const { rack } = game.current
  session.updateState(readGameState(openingState({ rack, moveHistory: [resigned(seat)], gameEnded: true }), 'state'))
  expect(game.current.moves[0].own).toEqual(seat ? undefined : { rack })
})

it("counts a resignation's player as the state counts the others, and refuses one who cannot resign", () => {
  const read = (fields) => readGameState(openingState(fields), 'state').game.moves
  expect(read({ firstPlayerNumber: 1, myPlayerNumber: 1, playerToMove: 1, moveHistory: [resigned(2)] })[0].seat).toBe(1)
  expect(() => read({ moveHistory: [resigned(2)] })).toThrow(/moveHistory\[0]\.player.*not one of/)
  expect(() => read({ moveHistory: [resigned(1), resigned(1)] })).toThrow(/already resigned/)
})
