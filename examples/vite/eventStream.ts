import type { Transport, TransportListener } from 'wordify-ui/bundle'

/** Receives frames as server-sent events, and sends them as POST requests. */
export function eventStream(url: string): Transport {
  let listener: TransportListener
  let source: EventSource | undefined
  let retry: number | undefined
  let sending: Promise<unknown> = Promise.resolve()

  function disconnect(): void {
    clearTimeout(retry)
    source?.close()
    source = undefined
  }

  function open(): void {
    listener.onState('connecting')
    source = new EventSource(`${url}?${new URLSearchParams(listener.resumeQuery())}`)
    source.onopen = () => listener.onState('connected')
    source.onmessage = (event) => listener.onFrame(event.data)
    source.onerror = () => reconnect(false)
  }

  function reconnect(now: boolean): void {
    disconnect()
    listener.onState('disconnected')
    retry = setTimeout(open, now ? 0 : 5000)
  }

  return {
    connect(given) {
      listener = given
      open()
    },
    send(body) {
      // One at a time, as replies are matched to requests by order. Nothing outlives its connection.
      const sentOn = source
      sending = sending
        .then(async () => source === sentOn && fetch(url, { method: 'POST', body }))
        .catch(() => source === sentOn && reconnect(false))
    },
    reconnect,
    disconnect,
  }
}
