import { readFileSync } from 'node:fs'
import { expect, it, vi } from 'vitest'
import { initialise, passMove } from '../browser/support/frames'
import { openGame, wait } from './support/table'

const KEY = 'wordify_draft_one'
const VERSION_1 = readFileSync('tests/fixtures/stored-draft-v1.json', 'utf8')
const { savedAt } = JSON.parse(VERSION_1)

it("carries the candidates, the rack's order and the half-typed message across a reload", async () => {
  const { view: before, reload } = await openGame()
  before.rackTile('R').focus()
  await before.keys('{Shift>}{ArrowLeft>5/}{/Shift}')
  await before.type('A1', 'az')
  await before.fill('half typ')
  const { view } = await reload()
  view.expectDraft('RCTSE', { A1: 'A', B1: 'z' })
  expect(view.part('chat-input').value).toBe('half typ')
  expect(view.text('potential-score')).toBe('20')
})

it('drops the candidates once the player has moved elsewhere', async () => {
  const { view: before, server, reload } = await openGame()
  await before.type('A1', 'cat')
  server.greeting = [initialise({ moves: [0, 1, 2, 3].map(passMove) })]
  const { view } = await reload()
  expect(view.parts('move')).toHaveLength(4)
  view.expectDraft('CATSER_')
})

it('opens a draft stored in format 1 whole', async () => {
  vi.setSystemTime(savedAt + 1000)
  localStorage.setItem(KEY, VERSION_1)
  const { view, server } = await openGame()
  view.expectDraft('RCTSE', { A1: 'A', B1: 'z' })
  expect(view.part('chat-input').value).toBe('half typ')
  await wait(3000)
  expect(server.payloads('say')).toEqual([{ message: 'written offline' }])
})

it('clears a draft after 30 days', async () => {
  vi.setSystemTime(savedAt + 31 * 24 * 3600_000)
  localStorage.setItem(KEY, VERSION_1)
  const { view } = await openGame()
  view.expectDraft('CATSER_')
  expect(localStorage.getItem(KEY) ?? '').not.toContain('half typ')
})

const throwing = (name) => () => {
  throw new DOMException('No', name)
}

it.each([
  ['corrupt', () => localStorage.setItem(KEY, '{"version":1,"tiles":[{')],
  ['from a later release', () => localStorage.setItem(KEY, JSON.stringify({ version: 99, savedAt: Date.now() }))],
  ['full', () => vi.stubGlobal('localStorage', { getItem: () => null, setItem: throwing('QuotaExceededError') })],
  ['refused', () => vi.spyOn(globalThis, 'localStorage', 'get').mockImplementation(throwing('SecurityError'))],
])('plays on when storage is %s', async (_, spoil) => {
  spoil()
  const { view, server } = await openGame()
  await view.type('A1', 'cat')
  view.expectDraft('SER_', { A1: 'C', B1: 'A', C1: 'T' })
  await view.click('submit')
  expect(server.payloads('boardMove')[0]).toHaveLength(3)
})
