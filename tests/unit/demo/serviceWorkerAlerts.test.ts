import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest'

const listeners = {}
let shown, tabs, worker

async function dispatch(type, event) {
  let work
  listeners[type]({ ...event, waitUntil: (promise) => (work = promise) })
  await work
}

const alertOf = (gameId, kind = 'turn') => ({
  kind,
  gameId,
  title: kind,
  body: 'Ana 12',
  url: `/games/${gameId}?seatFrom=a`,
})
const push = (alert) => dispatch('push', { data: { json: () => alert } })
const press = (tag) =>
  dispatch('notificationclick', { notification: { ...shown.get(tag), close: () => shown.delete(tag) } })

beforeAll(async () => {
  worker = {
    addEventListener: (type, listener) => (listeners[type] = listener),
    registration: {
      showNotification: async (title, options) => void shown.set(options.tag, { title, ...options }),
      getNotifications: async () => [...shown.values()].map((one) => ({ ...one, close: () => shown.delete(one.tag) })),
    },
    navigator: { setAppBadge: vi.fn() },
    clients: { matchAll: async () => tabs, openWindow: vi.fn() },
  }
  vi.stubGlobal('self', worker)
  await import('../../../service-worker/alerts')
})
afterAll(() => vi.unstubAllGlobals())
beforeEach(() => {
  shown = new Map()
  tabs = []
  worker.clients.openWindow.mockClear()
})

it("shows each game's latest alert, and counts the turns among them on the badge", async () => {
  for (const alert of [alertOf('a', 'joined'), alertOf('a'), alertOf('b'), alertOf('c', 'ended')]) await push(alert)
  expect([...shown.values()].map(({ title }) => title)).toEqual(['turn', 'turn', 'ended'])
  expect(worker.navigator.setAppBadge).toHaveBeenLastCalledWith(2)
  await push(alertOf('a', 'ended'))
  expect(worker.navigator.setAppBadge).toHaveBeenLastCalledWith(1)
})

it("opens a pressed alert's game, unless a tab is at the seat already", async () => {
  tabs = ['a', 'b?token=1'].map((path) => ({ url: `https://wordify.test/games/${path}`, focus: vi.fn() }))
  for (const id of ['a', 'b']) await push(alertOf(id)).then(() => press(id))
  expect(worker.clients.openWindow.mock.calls).toEqual([['/games/a?seatFrom=a']])
  expect(tabs.map(({ focus }) => focus.mock.calls.length)).toEqual([0, 1])
  expect(shown.size).toBe(0)
})
