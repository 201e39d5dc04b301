import { expect, it } from 'vitest'
import { initialise } from '../browser/support/frames'
import { openGame } from './support/table'

const DAY = 24 * 60 * 60 * 1000
const keep = (name, more = {}) =>
  localStorage.setItem(`wordify_notes_${name}`, JSON.stringify({ version: 1, text: name, ...more }))
const kept = () => Object.keys(localStorage).flatMap((key) => key.match(/^wordify_notes_(.*)/)?.[1] ?? [])

function dealt(dealtAt, more) {
  const frame = initialise(more)
  return { ...frame, payload: { ...frame.payload, dealtAt } }
}

async function notesShown(view) {
  await view.click('show-rack')
  return view.part('notes').value
}

it('clears the notes of games left for 180 days, for every seat', async () => {
  const games = { old: Date.now() - 181 * DAY, recent: Date.now() - 179 * DAY, one: 1, old_1: Date.now() }
  localStorage.setItem('wordify_opened', JSON.stringify({ version: 1, games }))
  for (const name of ['old', 'old_0', 'old_1', 'recent', 'recent_1', 'one_0', 'undated']) keep(name)
  await openGame()
  expect(kept().sort()).toEqual(['old_1', 'one_0', 'recent', 'recent_1', 'undated'])
})

it("opens a seat's notes that name no deal, and clears every seat's for the next game", async () => {
  for (const name of ['one_0', 'one_1']) keep(name)
  const { view, server } = await openGame({ frame: dealt(Date.now()), options: { isLocal: true } })
  expect(await notesShown(view)).toBe('one_0')
  await server.send(dealt(Date.now() + 1000))
  expect(kept()).toEqual([])
})

it('does not show notes on a game that was replaced while no view was open', async () => {
  keep('one_0', { dealtAt: Date.now() - DAY })
  const { view } = await openGame({ frame: dealt(Date.now()), options: { isLocal: true } })
  expect(await notesShown(view)).toBe('')
})

it("keeps each seat's notes apart with no gameId", async () => {
  const { view, server } = await openGame({ options: { isLocal: true, gameId: null } })
  await view.click('show-rack')
  await view.user.type(view.part('notes'), 'mine')
  await server.send(initialise({ rack: 'DOG', playerNumber: 2, playerMove: 2 }))
  expect(await notesShown(view)).toBe('')
  await server.send(initialise())
  expect(await notesShown(view)).toBe('mine')
})
