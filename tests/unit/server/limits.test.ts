import { EventEmitter } from 'node:events'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { createCreationLimit } from '../../../server/host/creationLimit'
import { endWhenSilent, HEARTBEAT_MS } from '../../../server/host/heartbeat'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('counts new games for each address, a minute at a time', () => {
  const limit = createCreationLimit(2, Date)
  expect(['here', 'here', 'there', 'here'].map(limit)).toEqual([0, 0, 0, 60])
  vi.advanceTimersByTime(59_000)
  expect(limit('here')).toBe(1)
  vi.advanceTimersByTime(1000)
  expect(limit('here')).toBe(0)
})

it('ends a socket only once it stops answering pings', () => {
  const socket = Object.assign(new EventEmitter(), {
    ping: vi.fn(() => socket.emit('pong')),
    terminate: vi.fn(() => socket.emit('close')),
  })
  endWhenSilent(socket)
  vi.advanceTimersByTime(10 * HEARTBEAT_MS)
  expect(socket.terminate).not.toHaveBeenCalled()
  socket.ping.mockImplementation(() => {})
  vi.advanceTimersByTime(10 * HEARTBEAT_MS)
  expect(socket.terminate).toHaveBeenCalledOnce()
})
