import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createComputerQueue, MAX_WAITING_FOR_EXPERT } from '../../../server/computer/queue'
import { gamesOn } from '../../fixtures/hostedGames'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

const thinkingTime = (level) => new Promise((resolve) => setTimeout(resolve, level === 'expert' ? 1000 : 1))

/** `answered` gains each request's name and the level at which it was thought about. */
function newQueue() {
  const answered = []
  const chooseMove = createComputerQueue(
    () => (name, level) => thinkingTime(level).then(() => answered.push(`${name} ${level}`)),
  )
  const ask = (name, level, urgency = {}) =>
    chooseMove(name, level, null, {
      msLeft: Infinity,
      isPersonWaiting: () => false,
      isAbandoned: () => false,
      ...urgency,
    })
  return { answered, ask }
}

it.each(['easy', 'expert'])('at %s, serves people, then the nearest deadline, then the first to ask', async (level) => {
  const { answered, ask } = newQueue()
  ask('begun', level)
  ask('first', level)
  ask('second', level)
  ask('later', level, { msLeft: 900_000 })
  ask('sooner', level, { msLeft: 600_000 })
  ask('person', level, { isPersonWaiting: () => true })
  await vi.runAllTimersAsync()
  expect(answered).toEqual(['begun', 'person', 'sooner', 'later', 'first', 'second'].map((name) => `${name} ${level}`))
})

it('does not keep other levels waiting while the expert thinks', async () => {
  const { answered, ask } = newQueue()
  ask('slow', 'expert')
  ask('quick', 'easy')
  await vi.advanceTimersByTimeAsync(1)
  expect(answered).toEqual(['quick easy'])
})

it("hurries the least urgent turn of a full queue, and not a person's", async () => {
  const { answered, ask } = newQueue()
  for (let game = 0; game <= MAX_WAITING_FOR_EXPERT; game++) ask(game, 'expert')
  ask('person', 'expert', { isPersonWaiting: () => true })
  await vi.advanceTimersByTimeAsync(2000)
  expect(answered).toEqual([`${MAX_WAITING_FOR_EXPERT} strong`, '0 expert', 'person expert'])
})

it('spends nothing on a game that has left memory', async () => {
  const { answered, ask } = newQueue()
  await expect(ask('gone', 'expert', { isAbandoned: () => true })).rejects.toThrow('left memory')
  await vi.runAllTimersAsync()
  expect(answered).toEqual([])
})

it('lets no timed computer lose on time, however long the expert is kept busy', async () => {
  const chooseMove = createComputerQueue(() => (_, level) => {
    return level === 'expert' ? new Promise(() => {}) : Promise.resolve({ type: 'pass' })
  })
  void chooseMove(null, 'expert', null, { msLeft: Infinity, isPersonWaiting: () => true, isAbandoned: () => false })
  const { games, create, connect } = gamesOn(undefined, { chooseMove })
  const { id, tokens } = await create(['human', 'bot'], { level: 'expert', rules: { clock: { minutes: 1 } } })
  const person = connect(id, tokens[0])
  for (let turn = 0; turn < 2; turn++) {
    await person.request('passMove')
    await vi.advanceTimersByTimeAsync(5000)
  }
  const turns = await games.call(id, null, ({ game }) => game.room.state.game.turns)
  expect(turns.map(({ type }) => type)).toEqual(['pass', 'pass', 'pass', 'pass'])
})

it('counts a seated person as waiting, but not a watcher', async () => {
  const waiting = []
  const chooseMove = (...request) => new Promise(() => waiting.push(request.at(-1)))
  const { create, connect } = gamesOn(undefined, { chooseMove })
  const { id, tokens } = await create(['bot', 'human'])
  connect(id)
  await vi.advanceTimersByTimeAsync(5000)
  expect(waiting[0].isPersonWaiting()).toBe(false)
  connect(id, tokens[1])
  await vi.advanceTimersByTimeAsync(0)
  expect(waiting[0].isPersonWaiting()).toBe(true)
})
