import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { seatComputer } from '../../../engine/computer/player'
import { shuffledBag } from '../../../engine/rules/bag'
import { TILE_SETS } from '../../../core/languages/languages'
import { joinRoom, lexiconOf, openRoom, seededRandom } from '../../fixtures/practice'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function seat(room, number, level = 'strong') {
  const lexicon = lexiconOf(room.state.language)
  return seatComputer(room, { seat: number, level, lexicon, random: seededRandom(number), pauseMs: 500 })
}

const actionsIn = (room) => room.state.game.turns.map(({ type }) => type)

it.each(['en', 'es'])('plays a game in %s to its end, where the strong level beats the easy one', async (language) => {
  const { room } = openRoom({ language, bag: shuffledBag(TILE_SETS[language], seededRandom(5)) })
  seat(room, 0, 'easy')
  seat(room, 1, 'strong')
  await vi.runAllTimersAsync()
  const { scores, endBonuses, bag } = room.state.game
  expect([endBonuses, bag]).toEqual([expect.any(Array), []])
  expect(scores[0]).toBeGreaterThan(50)
  expect(scores[1]).toBeGreaterThan(scores[0] + 150)
})

it('waits for its turn, pauses, and does not move once stopped', async () => {
  const { room } = openRoom()
  const person = joinRoom(room, 0)
  const stop = seat(room, 1)
  await vi.runAllTimersAsync()
  await person.request('passMove')
  await vi.advanceTimersByTimeAsync(499)
  expect(actionsIn(room)).toEqual(['pass'])
  await vi.advanceTimersByTimeAsync(1)
  await person.request('passMove')
  stop()
  await vi.runAllTimersAsync()
  expect(actionsIn(room)).toEqual(['pass', 'boardMove', 'pass'])
})

it.each([
  [20, [...Array(6).fill('exchange'), ...Array(4).fill('pass')]],
  [14, Array(4).fill('pass')],
])('with no word in %i tiles, exchanges while that may help and then passes', async (size, actions) => {
  const { room } = openRoom({ bag: Array(size).fill('Q') })
  for (const number of [0, 1]) seat(room, number)
  await vi.runAllTimersAsync()
  expect(actionsIn(room)).toEqual(actions)
})

it('tries again when its move cannot be stored', async () => {
  const append = vi.fn().mockRejectedValueOnce(new Error('disk full'))
  const { room } = openRoom({ log: { append }, onError: vi.fn() })
  seat(room, 0)
  await vi.runAllTimersAsync()
  expect(append).toHaveBeenCalledTimes(2)
  expect(actionsIn(room)).toEqual(['boardMove'])
})
