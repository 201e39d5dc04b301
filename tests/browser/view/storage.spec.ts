import { readFileSync } from 'node:fs'
import { initialise, passMove } from '../support/frames'
import { mouseOf } from '../support/pointers'
import { DESKTOP, expect, openGame, test } from '../support/table'

test.use(DESKTOP)

const KEY = 'wordify_draft_one'
const VERSION_1 = readFileSync('tests/fixtures/stored-draft-v1.json', 'utf8')
const { savedAt } = JSON.parse(VERSION_1)

const store = (page, text) => page.addInitScript(([key, value]) => localStorage.setItem(key, value), [KEY, text])

test("the candidates, the rack's order and the half-typed message outlive a reload", async ({ page, view }) => {
  await openGame(page)
  await mouseOf(page).drag(view.rackTile('R'), view.rackTile('C'))
  await view.type('A1', 'az')
  await view.part('chat-input').fill('half typ')
  await page.reload()
  await view.expectDraft('RCTSE', { A1: 'A', B1: 'z' })
  await expect(view.part('chat-input')).toHaveValue('half typ')
  await expect(view.part('potential-score')).toHaveText('20')
})

test('candidates are dropped once the player has moved elsewhere', async ({ page, view }) => {
  const server = await openGame(page)
  await view.type('A1', 'cat')
  server.greeting = [initialise({ moves: [0, 1, 2, 3].map(passMove) })]
  await page.reload()
  await expect(view.part('move')).toHaveCount(4)
  await view.expectDraft('CATSER_')
})

test('a draft stored in format 1 opens whole', async ({ page, view }) => {
  await page.clock.install({ time: savedAt + 1000 })
  await store(page, VERSION_1)
  const server = await openGame(page)
  await view.expectDraft('RCTSE', { A1: 'A', B1: 'z' })
  await expect(view.part('chat-input')).toHaveValue('half typ')
  await page.clock.fastForward(3000)
  expect(await server.next('say')).toEqual({ message: 'written offline' })
})

test('a draft is cleared after 30 days', async ({ page, view }) => {
  await page.clock.install({ time: savedAt + 31 * 24 * 3600_000 })
  await store(page, VERSION_1)
  await openGame(page)
  await view.expectDraft('CATSER_')
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).not.toContain('half typ')
})

for (const [name, spoil] of Object.entries({
  corrupt: (page) => store(page, '{"version":1,"tiles":[{'),
  'from a later release': (page) => store(page, JSON.stringify({ version: 99, savedAt: Date.now() })),
  full: (page) =>
    page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Full', 'QuotaExceededError')
      }
    }),
  refused: (page) =>
    page.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Refused', 'SecurityError')
        },
      }),
    ),
})) {
  test(`storage that is ${name} changes nothing else`, async ({ page, view }) => {
    await spoil(page)
    const server = await openGame(page)
    await view.type('A1', 'cat')
    await view.expectDraft('SER_', { A1: 'C', B1: 'A', C1: 'T' })
    await view.part('submit').click()
    expect(await server.next('boardMove')).toHaveLength(3)
  })
}
