/** Functions that the other thread may call. Their arguments and results are cloned. */
type Methods<Api> = { [Name in keyof Api]: (...args: never[]) => unknown }

type Message =
  | { id: number; method: string; args: unknown[] }
  | { id: number; result: unknown }
  | { id: number; error: Error; code?: string }

/** A worker as the page sees it, or the page as a worker does. */
export interface Port {
  postMessage(message: Message): void
  addEventListener(type: 'message', listener: (event: MessageEvent<Message>) => void): void
}

export type Call<Remote extends Methods<Remote>> = <Name extends keyof Remote & string>(
  method: Name,
  ...args: Parameters<Remote[Name]>
) => Promise<Awaited<ReturnType<Remote[Name]>>>

export interface RpcChannel<Remote extends Methods<Remote>> {
  call: Call<Remote>
  /** Rejects the calls that are still unanswered, and all later ones. */
  close(reason: Error): void
}

/** An error's `code` survives neither cloning nor wrapping, so it is carried over. */
export function codeOf(error: unknown): string | undefined {
  const { code } = Object(error)
  return typeof code === 'string' ? code : undefined
}

export const withCode = (error: Error, code?: string): Error => (code ? Object.assign(error, { code }) : error)

/** Lets each of two threads call the other's functions. Calls start in the order made. */
export function createRpcChannel<Remote extends Methods<Remote>>(port: Port, own: object): RpcChannel<Remote> {
  const waiting = new Map<number, { resolve(result: never): void; reject(error: Error): void }>()
  let lastId = 0
  let closedBy: Error | undefined

  async function answer(id: number, method: string, args: unknown[]): Promise<void> {
    try {
      port.postMessage({ id, result: await Reflect.get(own, method)(...args) })
    } catch (error) {
      port.postMessage({ id, error: error as Error, code: codeOf(error) })
    }
  }

  port.addEventListener('message', ({ data }) => {
    if (closedBy) return
    if ('method' in data) return void answer(data.id, data.method, data.args)
    if ('error' in data) waiting.get(data.id)?.reject(withCode(data.error, data.code))
    else waiting.get(data.id)?.resolve(data.result as never)
    waiting.delete(data.id)
  })

  return {
    call: (method, ...args) =>
      new Promise((resolve, reject) => {
        if (closedBy) throw closedBy
        port.postMessage({ id: ++lastId, method, args })
        waiting.set(lastId, { resolve, reject })
      }),
    close(reason) {
      closedBy = reason
      for (const { reject } of waiting.values()) reject(reason)
      waiting.clear()
    },
  }
}
