import { expect, it, vi } from 'vitest'
import { initialise, passMove } from '../browser/support/frames'
import { engineAdviser } from '../fixtures/advisers'
import { openGame, wait } from './support/table'

const PASS = { type: 'pass', placements: [], score: 0, equity: 0, leave: [], gain: 0, winChance: 1 }

/** A hint is asked for, and `answers` holds what resolves each analysis. */
async function askForHint() {
  const answers = []
  const analyse = vi.fn(() => new Promise((resolve) => answers.push(resolve)))
  const frame = initialise()
  const game = await openGame({ frame, options: { adviser: { ...engineAdviser(), analyse }, allowHints: true } })
  await game.view.click('hint')
  const [position, { signal }] = analyse.mock.lastCall
  const answer = () => (answers[0]({ method: 'equity', isExact: false, moves: [PASS] }), wait())
  return { ...game, analyse, position, signal, answer }
}

it("gives the analysis's best move, asked for once with the lead and the number of players", async () => {
  const { view, analyse, position, answer } = await askForHint()
  await view.click('hint')
  await answer()
  expect(position).toMatchObject({ lead: 10, players: 2 })
  expect([view.text('notice'), analyse.mock.calls.length]).toEqual(['Pass', 1])
})

it('cancels a hint when the turn ends, and shows no late answer', async () => {
  const { view, server, signal, answer } = await askForHint()
  expect(signal.aborted).toBe(false)
  await server.send(passMove(2))
  await answer()
  expect([signal.aborted, view.part('notice')]).toEqual([true, null])
})

it('cancels a hint when the player leaves', async () => {
  const { unmount, signal } = await askForHint()
  await unmount()
  expect(signal.aborted).toBe(true)
})
