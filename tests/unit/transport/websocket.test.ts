import { describe, expect, it, vi } from 'vitest'
import { createWebsocketTransport } from '../../../layers/wordify/transport/websocket'
import { checkedUrl, socketAddress } from '../../../layers/wordify/transport/websocketUrl'
import { useFakeTimers } from '../../fixtures/fakeTimers'
import { fakeNetwork } from '../../fixtures/socket'

useFakeTimers()

function listen(transport) {
  const listener = { onState: vi.fn(), onFrame: vi.fn(), onSilence: vi.fn(), resumeQuery: () => ({}) }
  transport.connect(listener)
  return { ...listener, states: () => listener.onState.mock.calls.flat() }
}

function connecting() {
  const network = fakeNetwork()
  return { ...network, ...listen(network.transport) }
}

describe('the websocket', () => {
  it('tries again every 5 seconds, with no backoff and no end', () => {
    const { sockets, drop } = connecting()
    for (let attempts = 1; attempts <= 50; attempts++) {
      drop()
      vi.advanceTimersByTime(4999)
      expect(sockets).toHaveLength(attempts)
      vi.advanceTimersByTime(1)
      expect(sockets).toHaveLength(attempts + 1)
    }
  })

  it('counts an error and the close that follows it as one failure', () => {
    const { sockets, states } = connecting()
    sockets[0].onerror()
    sockets[0].onclose?.()
    vi.advanceTimersByTime(5000)
    expect(states()).toEqual(['connecting', 'error', 'connecting'])
  })

  it('gives up an attempt that hangs for 10 seconds', () => {
    const { sockets } = connecting()
    vi.advanceTimersByTime(9999)
    expect(sockets[0].isClosed).toBe(false)
    vi.advanceTimersByTime(1)
    expect(sockets[0].isClosed).toBe(true)
    vi.advanceTimersByTime(5000)
    expect(sockets).toHaveLength(2)
  })

  it('reports silence 15 seconds after the last frame', () => {
    const { open, receive, onSilence } = connecting()
    open()
    vi.advanceTimersByTime(14_000)
    receive({})
    vi.advanceTimersByTime(14_999)
    expect(onSilence).not.toHaveBeenCalled()
    vi.advanceTimersByTime(1)
    expect(onSilence).toHaveBeenCalledOnce()
  })

  it('hears nothing more from a socket that it gave up', () => {
    const { open, transport, sockets } = connecting()
    open()
    transport.reconnect(true)
    expect(sockets[0]).toMatchObject({ isClosed: true, onopen: null, onmessage: null, onerror: null, onclose: null })
  })

  it('keeps trying when the browser refuses the address', () => {
    vi.spyOn(console, 'error').mockImplementation(() => {})
    const { states } = listen(
      createWebsocketTransport('ws://table.test', () => {
        throw new Error('insecure')
      }),
    )
    vi.advanceTimersByTime(10_000)
    expect(states()).toEqual(['error', 'error', 'error'])
  })

  it.each(['connecting', 'open', 'drop'])('leaves no timer when disconnected after %s', (stage) => {
    const network = connecting()
    network[stage]?.()
    network.transport.disconnect()
    network.transport.reconnect(true)
    expect(vi.getTimerCount()).toBe(0)
    expect(network.sockets[0].isClosed).toBe(true)
  })
})

describe('the address', () => {
  it.each([
    ['wss://a.test/g', 'wss://a.test/g?since=5'],
    ['https://a.test/g?token=a%20b+c&flag#chat', 'wss://a.test/g?token=a%20b+c&flag&since=5'],
    ['HTTP://a.test:3000/g?since=1&x=2', 'ws://a.test:3000/g?x=2&since=5'],
    ['/ws/1', 'wss://page.test/ws/1?since=5'],
    ['./ws', 'wss://page.test/games/ws?since=5'],
    ['//b.test/g', 'wss://b.test/g?since=5'],
  ])('of %s is %s', (url, address) => {
    expect(socketAddress(checkedUrl(url, 'url'), { since: '5' }, 'https://page.test/games/1?x#y')).toBe(address)
  })

  it('gains no question mark when there is nothing to ask', () => {
    expect(socketAddress('ws://a.test/g#top', {})).toBe('ws://a.test/g')
  })

  it('may be a URL object, or have spaces around it', () => {
    expect(checkedUrl(new URL('wss://a.test/g'), 'url')).toBe('wss://a.test/g')
    expect(checkedUrl(' wss://a.test/g\n', 'url')).toBe('wss://a.test/g')
  })

  it.each(['', 'a.test/g', 'ftp://a.test', 'ws://', 'ws://a.test:port', 5, null, undefined])('cannot be %j', (url) => {
    expect(() => checkedUrl(url, 'websocketUrl')).toThrow(/websocketUrl: .* is not a ws/)
  })
})
