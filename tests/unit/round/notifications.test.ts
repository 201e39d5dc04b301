import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createInbox } from '../../../lib/round/notifications'

const invite = (id, changes = {}) => ({
  notificationId: String(id),
  notificationCreatedAt: id * 1000,
  notificationDetails: { type: 'gameInvite', inviteFromUser: 'rosa_m' },
  url: '/games/b7TnW2cd/lobby/invite',
  ...changes,
})

let inbox
const shown = (field) => inbox.items.value.map((item) => item[field])

beforeEach(() => {
  vi.stubGlobal('location', new URL('https://wordify.example/games/Xk3pQ9aZ'))
  inbox = createInbox()
})
afterEach(() => vi.unstubAllGlobals())

it('keeps the newest five, each once', () => {
  inbox.onFrame(
    'initialNotifications',
    [5, 4, 3, 2, 1].map((id) => invite(id)),
  )
  for (const id of [6, 6]) inbox.onFrame('notificationAdded', invite(id))
  expect(shown('id')).toEqual(['6', '5', '4', '3', '2'])
  inbox.onFrame('initialNotifications', [])
  expect(shown('id')).toEqual([])
})

it('marks ids read, as strings or numbers, whether or not they are in the list', () => {
  inbox.replace([invite(4), invite(3), invite(2, { notificationReadAt: null }), invite(1, { notificationReadAt: 9 })])
  inbox.onFrame('notificationsRead', ['4', 3, '99'])
  expect(shown('isUnread')).toEqual([false, false, true, false])
})

it('keeps a kind that it does not know, and drops only what it cannot read', () => {
  const others = [{ type: 'friendRequest' }, null, undefined].map((notificationDetails) =>
    invite(2, { notificationDetails }),
  )
  inbox.replace([null, ...others, invite(1)])
  for (const command of ['initialNotifications', 'notificationAdded', 'notificationsRead']) inbox.onFrame(command, 'x')
  expect(shown('inviter')).toEqual([null, null, null, 'rosa_m'])
})

it.each([
  ['/games/a/lobby/invite?b#c', 'https://wordify.example/games/a/lobby/invite?b#c'],
  ['https://wordify.example/', 'https://wordify.example/'],
  ['/.//other.example', 'https://wordify.example//other.example'],
  ...[' JavaScript:void 0', 'java\nscript:void 0', 'data:text/html,a', 'blob:https://wordify.example/1'].map((url) => [
    url,
    null,
  ]),
  ...['//other.example', '/\\other.example', 'https://wordify.example@other.example', 'http://[', '', null].map(
    (url) => [url, null],
  ),
])('links %j to %j', (url, link) => {
  inbox.replace([invite(1, { url })])
  expect(shown('url')).toEqual([link])
})

it("marks as read up to the newest on show, by the site's clock, and only once the site agrees", async () => {
  const fetch = vi
    .fn()
    .mockResolvedValueOnce(new Response('', { status: 500 }))
    .mockResolvedValueOnce(Response.json([2, 1]))
  vi.stubGlobal('fetch', fetch)
  inbox.replace([invite(2), invite(1)])
  await inbox.markRead()
  expect(shown('isUnread')).toEqual([true, true])
  await inbox.markRead()
  expect(shown('isUnread')).toEqual([false, false])
  await inbox.markRead()
  expect(fetch).toHaveBeenCalledTimes(2)
  expect(JSON.parse(fetch.mock.calls[1][1].body)).toEqual({ beforeDateTimeInclusive: '1970-01-01T00:00:02.001Z' })
})
