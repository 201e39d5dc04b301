import { createStorage } from 'unstorage'
import { expect, it } from 'vitest'
import { WebPushError } from 'web-push'
import { defaultContact, retryDelayMs } from '../../../server/alerts/delivery'
import { LookingReports } from '../../../server/alerts/lookingReports'
import { loadKeys } from '../../../server/alerts/keys'
import { isPushService, KNOWN_PUSH_HOSTS } from '../../../server/alerts/pushServices'
import { DEVICES_PER_SEAT, Subscriptions } from '../../../server/alerts/subscriptions'
import { readSettings } from '../../../server/host/settings'
import { openDriverStore } from '../../../server/storage/driverStore'

// Nothing here opens a connection.

it.each([
  ['https://fcm.googleapis.com/fcm/send/a', true],
  ['HTTPS://FCM.googleapis.com:443/wp/a', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/a', true],
  ['https://web.push.apple.com/a', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=a', true],
  ['http://fcm.googleapis.com/a', false],
  ['https://fcm.googleapis.com:8443/a', false],
  ['https://fcm.googleapis.com.example.org/a', false],
  ['https://fcm.googleapis.com@example.org/a', false],
  ['https://me@fcm.googleapis.com/a', false],
  ['https://notpush.apple.com/a', false],
  ['https://example.org/web.push.apple.com', false],
  ['https://localhost/a', false],
  ['fcm.googleapis.com', false],
])('knows whether %s is a push service', (endpoint, isKnown) => {
  expect(isPushService(endpoint, KNOWN_PUSH_HOSTS)).toBe(isKnown)
})

it('adds the hosts of the setting, however they are written, and names a bad setting', () => {
  const { pushHosts } = readSettings({ WORDIFY_PUSH_HOSTS: ' Push.Example.org, https://a.example:8443/ *.b.example' })
  expect(pushHosts).toEqual([...KNOWN_PUSH_HOSTS, 'push.example.org', 'a.example:8443', '*.b.example'])
  expect(() => readSettings({ WORDIFY_PUSH_HOSTS: 'http://a.example' })).toThrow('WORDIFY_PUSH_HOSTS')
  expect(() => readSettings({ WORDIFY_PUSH_CONTACT: 'Ana' })).toThrow('WORDIFY_PUSH_CONTACT')
})

it.each([
  [429, '120', 120_000],
  [429, 'Thu, 01 Jan 1970 00:01:00 GMT', 50_000],
  [429, 'Thu, 01 Jan 1970 00:00:00 GMT', 0],
  [429, '86400', undefined],
  [429, 'soon', undefined],
  [429, undefined, undefined],
  [400, '1', undefined],
])('after a %i with Retry-After %s, waits %s ms', (status, asked, delayMs) => {
  expect(retryDelayMs(new WebPushError('', status, { 'retry-after': asked }), 10_000)).toBe(delayMs)
})

it('never gives a push service a contact at localhost, or one with no https', () => {
  const contacts = ['https://localhost:3000', 'http://club.example', undefined].map(defaultContact)
  expect(contacts).toEqual(Array(3).fill('mailto:alerts@example.com'))
})

it('takes a player to be looking while any tab has lately said so', () => {
  let now = 0
  const lookingReports = new LookingReports({ now: () => now })
  const game = { room: { isConnected: (seat) => seat === 0 } }
  expect([0, 1].map((seat) => lookingReports.isLooking(game, seat))).toEqual([true, false])
  lookingReports.report(game, 0, { tab: 'laptop', isLooking: true })
  lookingReports.report(game, 0, { tab: 'phone', isLooking: false })
  expect(lookingReports.isLooking(game, 0)).toBe(true)
  now = 60_000
  expect(lookingReports.isLooking(game, 0)).toBe(false)
})

const SEAT = { gameId: 'ab', seat: 1 }
const subscriber = (at) => ({
  subscription: { endpoint: `https://push.example/${at}`, keys: { p256dh: 'p', auth: 'a' } },
  tokenHash: 'cd',
  subscribedIn: 'ab',
  at,
})

it('reads version 1, skips a write that was cut short, and leaves another version alone', async () => {
  const store = openDriverStore(createStorage())
  const subscriptions = new Subscriptions(() => store)
  const fixture =
    '{"version":1,"subscription":{"endpoint":"https://push.example/7","keys":{"p256dh":"p","auth":"a"}},"tokenHash":"cd","subscribedIn":"ab","at":7}'
  await store.add('alerts/ab/1-0.json', '{"version":1,"subs')
  await store.add('alerts/ab/1-1.json', fixture)
  await subscriptions.add(SEAT, subscriber(8))
  expect(await subscriptions.of(SEAT)).toEqual([subscriber(8), subscriber(7)])

  await store.add('push-keys.json', '{"version":1,"publicKey":"a","privateKey":"b"}')
  expect(await loadKeys(store)).toEqual({ publicKey: 'a', privateKey: 'b' })
  await store.add('alerts/ab/1-2.json', '{"version":2}')
  await expect(subscriptions.add(SEAT, subscriber(9))).rejects.toThrow('not of version 1')
})

it("keeps each of a seat's newest devices once", async () => {
  const store = openDriverStore(createStorage())
  const subscriptions = new Subscriptions(() => store)
  const devices = Array.from({ length: DEVICES_PER_SEAT + 1 }, (_, at) => subscriber(at))
  await Promise.all([...devices, devices[3]].map((device) => subscriptions.add(SEAT, device)))
  expect((await subscriptions.of(SEAT)).toSorted((a, b) => a.at - b.at)).toEqual(devices.slice(1))
})
