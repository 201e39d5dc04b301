import { workerAddress, type WordSource } from './files'
import { codeOf, createRpcChannel, withCode, type Call, type RpcChannel } from './rpc'
import type { WorkerApi } from './worker/api'

/** The engine as the page sees it. Its worker starts on first use, and again after a failure or `stop`. */
export interface Engine {
  call: Call<WorkerApi>
  /** The same, once the words are in the worker. A `stop` meanwhile rejects it, and starts no other worker. */
  callWithWords: Call<WorkerApi>
  /** Gets the words into the worker. Callers share one download, and a call after a failure tries again. */
  loadWords(): Promise<void>
  readonly hasWords: boolean
  /** The running worker's latest `loadWords`, even if it failed. */
  readonly lastLoad: Promise<void> | undefined
  /** Rejects the calls that are still unanswered, with this reason. */
  stop(reason: string): void
}

interface Running {
  worker: Worker
  rpc: RpcChannel<WorkerApi>
  words?: 'loading' | 'loaded' | 'failed'
  lastLoad?: Promise<void>
}

/** `page` gives the functions that the worker may call. */
export function createEngine(words: WordSource, page: () => object = () => ({})): Engine {
  let running: Running | undefined

  function stop(reason: string): void {
    running?.worker.terminate()
    running?.rpc.close(new Error(`Wordify: ${reason}`))
    running = undefined
  }

  function start(): Running {
    if (typeof Worker === 'undefined') throw new Error('Wordify: the engine needs a browser. Call it on the client.')
    const address = workerAddress()
    const worker = new Worker(address, { type: 'module' })
    worker.onerror = () =>
      stop(`the worker could not be run from ${address}. It must be served by the page's own site.`)
    return { worker, rpc: createRpcChannel<WorkerApi>(worker, page()) }
  }

  async function load(current: Running): Promise<void> {
    current.words = 'loading'
    try {
      await current.rpc.call('load', await words.files())
      current.words = 'loaded'
    } catch (cause) {
      current.words = 'failed'
      if (running === current) words.forget()
      const reason = (cause as Error).message.replace(/^Wordify: /, '')
      throw withCode(new Error(`Wordify: the words could not be loaded: ${reason}`, { cause }), codeOf(cause))
    }
  }

  async function loadWords(): Promise<void> {
    running ??= start()
    if (!running.words || running.words === 'failed') running.lastLoad = load(running)
    return running.lastLoad
  }

  return {
    call: (method, ...args) => (running ??= start()).rpc.call(method, ...args),
    callWithWords(method, ...args) {
      const { rpc } = (running ??= start())
      return loadWords().then(() => rpc.call(method, ...args))
    },
    loadWords,
    get hasWords() {
      return running?.words === 'loaded'
    },
    get lastLoad() {
      return running?.lastLoad
    },
    stop,
  }
}
