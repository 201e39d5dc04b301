export interface PacedSocket {
  send(text: string): void
  /** While the socket has too much unsent, a promise that resolves when that has gone. */
  whenDrained(): Promise<void> | undefined
}

export interface SendQueue {
  send(text: string): void
  /** Takes each text only when the socket has room for it. */
  sendEach(texts: Iterable<string>): void
  /** Drops what waits, and sends nothing more. */
  close(): void
}

/** Of frames that wait behind a replay or a full socket. */
export const MAX_WAITING_FRAMES = 2000

/** Sends in order, and no faster than the client reads. A client that falls too far behind is given up. */
export function openSendQueue(socket: PacedSocket, onOverflow: () => void): SendQueue {
  /** The first is the one being sent. */
  const waiting: Iterable<string>[] = []
  let isClosed = false

  async function sendWaiting(): Promise<void> {
    while (waiting.length > 0) {
      for (const text of waiting[0]!) {
        socket.send(text)
        const draining = socket.whenDrained()
        if (draining) await draining
        if (isClosed) return
      }
      waiting.shift()
    }
  }

  function close(): void {
    isClosed = true
    waiting.length = 0
  }

  function sendEach(texts: Iterable<string>): void {
    if (isClosed) return
    waiting.push(texts)
    if (waiting.length === 1) void sendWaiting()
    if (waiting.length <= MAX_WAITING_FRAMES) return
    close()
    onOverflow()
  }

  return { send: (text) => sendEach([text]), sendEach, close }
}
