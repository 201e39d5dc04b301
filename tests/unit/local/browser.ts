// As much of a browser as a local game needs. The page's code and the worker's are the product's own.
import { readFileSync } from 'node:fs'
import { onTestFinished, vi } from 'vitest'
import { serve } from '../../../lib/local/worker/serve'
import { wordFile } from '../../../scripts/words/wordFiles'

/** `idb-keyval` over a map, which refuses everything while `isBlocked`. */
export const database = {
  records: new Map(),
  isBlocked: false,
  async get(key) {
    if (database.isBlocked) throw new Error('Blocked')
    return structuredClone(database.records.get(key))
  },
  entries: async () => structuredClone([...database.records]),
  del: async (key) => void database.records.delete(key),
  async update(key, updater) {
    if (database.isBlocked) throw new Error('Blocked')
    database.records.set(key, structuredClone(updater(structuredClone(database.records.get(key)))))
  },
}

export function stubBrowser() {
  const browser = {
    workers: 0,
    fetched: [],
    analysed: [],
    /** The worker that took each part of the deals. */
    partsTaken: [],
    isNextEndless: false,
    answer: null,
    window: new EventTarget(),
  }
  Object.assign(database, { records: new Map(), isBlocked: false })
  onTestFinished(() => void vi.unstubAllGlobals())
  vi.stubGlobal('addEventListener', browser.window.addEventListener.bind(browser.window))
  vi.stubGlobal('removeEventListener', browser.window.removeEventListener.bind(browser.window))
  vi.stubGlobal('navigator', { hardwareConcurrency: 2, storage: { persist: vi.fn(async () => true) } })
  vi.stubGlobal('Worker', function () {
    const { port1, port2 } = new MessageChannel()
    serve(port2)
    browser.workers++
    onTestFinished(() => port1.close())
    const send = port1.postMessage.bind(port1)
    // These workers share the test's thread, so a long analysis is staged: it reports once, and never ends.
    function postMessage(message) {
      if (message.method === 'rollOut') browser.partsTaken.push(port1)
      if (message.method !== 'analyse') return send(message)
      browser.analysed.push(message.args[0])
      if (!browser.isNextEndless) return send(message)
      browser.isNextEndless = false
      port2.postMessage({ id: 0, method: 'progress', args: [{ moves: [] }, 0.5] })
    }
    return Object.assign(port1, { postMessage, terminate: () => (browser.workers--, port1.close()) })
  })
  vi.stubGlobal('fetch', async (address) => {
    const language = /(\w+)\.bin$/.exec(address)[1]
    browser.fetched.push(language)
    return (await browser.answer?.()) ?? new Response(readFileSync(wordFile(language)))
  })
  return browser
}

/** Connects to a local game as a view would, and keeps what it is told. */
export function connectTo(localGame) {
  const client = {
    localGame,
    frames: [],
    states: [],
    all: (name) => client.frames.filter(({ command }) => command === name).map(({ payload }) => payload),
    last: (name) => client.all(name).at(-1),
    send: (command, payload = null) => localGame.transport.send(JSON.stringify({ command, payload })),
    /** Resolves once the newest `initialise` holds this many moves. */
    synced: (moves) => vi.waitUntil(() => client.last('initialise')?.moveCommands.length === moves, WAIT),
  }
  localGame.transport.connect({
    onFrame: (frame) => client.frames.push(JSON.parse(frame)),
    onState: (state) => client.states.push(state),
  })
  onTestFinished(() => localGame.transport.disconnect())
  return client
}

export const WAIT = { timeout: 20_000, interval: 2 }
