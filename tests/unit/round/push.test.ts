import { afterEach, expect, it, vi } from 'vitest'
import { createTurnAlerts } from '../../../lib/round/push'

const KEY = '-_8A'

function browserWith({ permission = 'default', answer = 'granted', isSubscribed = false, status = 200, stored = {} }) {
  const subscription = { toJSON: () => ({ endpoint: 'e', keys: { p256dh: 'p', auth: 'a' } }), unsubscribe: vi.fn() }
  const pushManager = {
    getSubscription: async () => (isSubscribed ? subscription : null),
    subscribe: vi.fn(async () => subscription),
  }
  const globals = {
    window: globalThis,
    navigator: { serviceWorker: { register: vi.fn(), ready: Promise.resolve({ pushManager }) } },
    PushManager: class {},
    Notification: { permission, requestPermission: vi.fn(async () => answer) },
    localStorage: { getItem: (key) => stored[key], setItem: (key, value) => (stored[key] = value) },
    fetch: vi.fn(async () => new Response('', { status })),
  }
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value)
  return { ...pushManager, ...subscription }
}

async function started(key = KEY) {
  const alerts = createTurnAlerts(key)
  await alerts.start()
  return alerts
}

const stateOf = ({ state, isOffered }) => [state.value, isOffered.value]

afterEach(() => vi.unstubAllGlobals())

it.each([
  ['with permission not yet asked', {}, ['off', true]],
  ['once the banner was closed', { stored: { wordify_push_dismissed: '1' } }, ['off', false]],
  ['with permission denied', { permission: 'denied' }, ['settled', false]],
  ['with a subscription', { permission: 'granted', isSubscribed: true }, ['settled', false]],
])('neither asks nor subscribes by itself %s', async (_, browser, state) => {
  const { subscribe } = browserWith(browser)
  expect(stateOf(await started())).toEqual(state)
  expect(Notification.requestPermission).not.toHaveBeenCalled()
  expect(subscribe).not.toHaveBeenCalled()
})

it.each(['key', 'navigator', 'PushManager', 'Notification'])('does nothing without a %s', async (missing) => {
  browserWith({ permission: 'granted' })
  const { register } = navigator.serviceWorker
  vi.stubGlobal(missing, missing === 'navigator' ? {} : undefined)
  expect(stateOf(await started(missing === 'key' ? null : KEY))).toEqual(['settled', false])
  expect(register).not.toHaveBeenCalled()
})

it('offers nothing where the worker is refused', async () => {
  browserWith({})
  navigator.serviceWorker.register.mockRejectedValue(new Error('SecurityError'))
  expect(stateOf(await started())).toEqual(['settled', false])
})

it('subscribes at once where permission is granted, and sends all four keys', async () => {
  const { subscribe } = browserWith({ permission: 'granted' })
  expect(stateOf(await started())).toEqual(['settled', false])
  expect(subscribe.mock.calls).toEqual([[{ userVisibleOnly: true, applicationServerKey: Uint8Array.of(251, 255, 0) }]])
  expect(JSON.parse(fetch.mock.calls[0][1].body)).toEqual({
    endpoint: 'e',
    p256dh: 'p',
    auth: 'a',
    expirationTime: null,
  })
})

it.each([
  ['denied', 'settled'],
  ['default', 'off'],
])('takes the banner down, unsubscribed, when the answer is %s', async (answer, state) => {
  const { subscribe } = browserWith({ answer })
  const alerts = await started()
  await alerts.turnOn()
  expect(stateOf(alerts)).toEqual([state, false])
  expect(subscribe).not.toHaveBeenCalled()
})

it('undoes a subscription that the site did not take, so that the next visit tries again', async () => {
  const { subscribe, unsubscribe } = browserWith({ status: 500 })
  const alerts = await started()
  await Promise.all([alerts.turnOn(), alerts.turnOn()])
  expect(stateOf(alerts)).toEqual(['failed', true])
  expect([subscribe.mock.calls.length, unsubscribe.mock.calls.length]).toEqual([1, 1])
})
