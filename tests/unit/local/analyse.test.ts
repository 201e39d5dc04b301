import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { reactive } from 'vue'
import { createAdviser, openLocalTable } from '../../../lib/local'
import { positionAt, selfPlay } from '../../fixtures/practice'
import { connectTo, stubBrowser, WAIT } from './browser'

const rack = [...'quiz'].map((letter) => ({ type: 'letter', letter, value: 1 }))
const OPENING = { rack, tilesRemaining: 86 }
const leading = (lead) => ({ ...OPENING, lead })
const leadsAsked = () => browser.analysed.map(({ position }) => JSON.parse(position).lead)

/** Resolves once that analysis is under way. */
function startEndless(adviser, options) {
  browser.isNextEndless = true
  return new Promise((resolve) => {
    const answer = adviser.analyse(OPENING, { ...options, onProgress: (...progress) => resolve({ answer, progress }) })
  })
}

let browser, adviser
beforeEach(() => {
  browser = stubBrowser()
  adviser = createAdviser({ language: 'en' })
  onTestFinished(adviser.dispose)
})

it('analyses a position as people write it, with the moves that must be listed', async () => {
  const options = { effort: ' Quick', including: reactive([{ type: 'PASS' }]), signal: null, onProgress: null }
  const { method, moves } = await adviser.analyse(reactive({ ...OPENING, lead: '-200', players: null }), options)
  expect([method, moves[0].word]).toEqual(['equity', 'QUIZ'])
  expect(moves.map(({ type }) => type)).toContain('pass')
  expect((await adviser.analyse(leading(200), null)).moves[0].winChance).toBeGreaterThan(moves[0].winChance)
})

it.each([
  [{ lead: 'ahead' }, {}, 'position.lead'],
  [{ players: 5 }, {}, 'position.players'],
  [{ rack: undefined }, {}, 'position.rack'],
  [{}, { effort: 'thorough' }, 'options.effort'],
  [{}, { including: [{ type: 'exchange' }] }, 'options.including[0].exchanged'],
  [{}, { signal: new AbortController() }, 'options.signal'],
  [{}, { onProgress: true }, 'options.onProgress'],
])('names the field at fault in %j, %j', async (position, options, field) => {
  await expect(adviser.analyse({ ...OPENING, ...position }, options)).rejects.toThrow(`Wordify: ${field}: `)
})

it('starts nothing for a signal that is already aborted', async () => {
  await expect(adviser.analyse(OPENING, { signal: AbortSignal.abort('gone') })).rejects.toBe('gone')
  expect([browser.workers, browser.fetched]).toEqual([0, []])
})

it('rejects at once for an abort during the download, which serves the next question', async () => {
  let arrive
  browser.answer = () => new Promise((resolve) => (arrive = resolve))
  const stop = new AbortController()
  const answer = adviser.analyse(OPENING, { signal: stop.signal })
  stop.abort('gone')
  await expect(answer).rejects.toBe('gone')
  arrive()
  await adviser.analyse(OPENING)
  expect([browser.workers, browser.fetched]).toEqual([1, ['en']])
})

it('downloads again after files that could not be read', async () => {
  browser.answer = () => new Response('<!doctype html>')
  await expect(adviser.hasWord('cat')).rejects.toThrow('the words could not be loaded')
  browser.answer = null
  expect((await adviser.analyse(OPENING)).moves[0].word).toBe('QUIZ')
})

it('answers others during a deep analysis, whose worker an abort ends, on one download', async () => {
  const stop = new AbortController()
  const { answer, progress } = await startEndless(adviser, { effort: 'deep', signal: stop.signal })
  expect(progress).toEqual([{ moves: [] }, 0.5])
  await Promise.all([adviser.analyse(OPENING), adviser.bestMoves(OPENING, 1)])
  expect([browser.workers, browser.fetched]).toEqual([3, ['en']])
  stop.abort('enough')
  await expect(answer).rejects.toBe('enough')
  expect(browser.workers).toBe(2)
})

it('ends the worker of a deep analysis with its answer', async () => {
  await Promise.all([1, 2].map((lead) => adviser.analyse(leading(lead), { effort: 'deep' })))
  expect([browser.workers, browser.fetched]).toEqual([0, ['en']])
})

it('stops with the error that onProgress throws', async () => {
  browser.isNextEndless = true
  const onProgress = () => expect.unreachable('a fault of the host')
  await expect(adviser.analyse(OPENING, { onProgress })).rejects.toThrow('a fault of the host')
  expect(browser.workers).toBe(0)
})

it("lets a hint go ahead of a review's waiting turns", async () => {
  const { signal } = new AbortController()
  const review = [1, 2, 3, 4].map((lead) => adviser.analyse(leading(lead), { signal }))
  await Promise.all([...review, adviser.analyse(leading(99))])
  expect(leadsAsked()).toEqual([1, 2, 99, 3, 4])
})

it("drops an aborted caller's waiting questions, and answers another's", async () => {
  const stop = new AbortController()
  const review = Promise.allSettled([1, 2].map((lead) => adviser.analyse(leading(lead), { signal: stop.signal })))
  const hint = adviser.analyse(leading(99))
  stop.abort('left')
  await hint
  expect([(await review).map(({ reason }) => reason), leadsAsked()]).toEqual([['left', 'left'], [99]])
})

it.each([
  [1, 1],
  [3, 2],
  [16, 3],
])('on %i cores shares quick analyses among %i workers, which go when idle', async (cores, workers) => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  onTestFinished(() => vi.useRealTimers())
  navigator.hardwareConcurrency = cores
  const shared = createAdviser({ language: 'en' })
  await Promise.all([1, 2, 3, 4].map((lead) => shared.analyse(leading(lead))))
  expect(browser.workers).toBe(workers)
  vi.runAllTimers()
  expect(browser.workers).toBe(0)
  await shared.analyse(OPENING)
  expect([browser.workers, browser.fetched]).toEqual([1, ['en']])
})

describe('a deep analysis in the middle game', () => {
  const position = positionAt([...selfPlay('en', 3)][12])

  function adviserWith(cores) {
    navigator.hardwareConcurrency = cores
    const created = createAdviser({ language: 'en' })
    onTestFinished(created.dispose)
    return created
  }

  it('has the same answer and the same progress on any number of workers', async () => {
    async function analyseWith(cores) {
      browser.partsTaken = []
      const progress = []
      const options = { effort: 'deep', including: [{ type: 'pass' }], onProgress: (...all) => progress.push(all) }
      const analysis = await adviserWith(cores).analyse(position, options)
      return { analysis, progress, sharers: new Set(browser.partsTaken).size }
    }
    const alone = await analyseWith(1)
    expect(alone).toMatchObject({ analysis: { method: 'simulation' }, sharers: 0 })
    expect(alone.progress.length).toBeGreaterThan(3)
    expect(await analyseWith(2)).toEqual({ ...alone, sharers: 2 })
    expect(await analyseWith(8)).toEqual({ ...alone, sharers: 4 })
  })

  it('hands out no more deals once it is stopped, and leaves its helpers to answer others', async () => {
    const shared = adviserWith(4)
    const stop = new AbortController()
    const answer = shared.analyse(position, { effort: 'deep', signal: stop.signal })
    await vi.waitUntil(() => new Set(browser.partsTaken).size === 4, WAIT)
    stop.abort('enough')
    const taken = browser.partsTaken.length
    await expect(answer).rejects.toBe('enough')
    await Promise.all([1, 2, 3].map((lead) => shared.analyse(leading(lead))))
    expect([browser.partsTaken.length, browser.workers]).toEqual([taken, 3])
  })
})

it('rejects running, waiting and later analyses when it is disposed of', async () => {
  const { answer } = await startEndless(adviser, { effort: 'deep' })
  const waiting = adviser.analyse(OPENING, { effort: 'deep' })
  adviser.dispose()
  const all = [answer, waiting, adviser.analyse(OPENING)]
  await Promise.all(all.map((question) => expect(question).rejects.toThrow('the adviser was disposed of')))
  expect(browser.workers).toBe(0)
})

it('lets the computer move during a deep analysis in a local game, which ends with the game', async () => {
  const localGame = await openLocalTable({ language: 'en', seats: ['bot', 'human'] })
  const { answer } = await startEndless(localGame.adviser, { effort: 'deep' })
  const client = connectTo(localGame)
  await vi.waitUntil(
    () => client.frames.some(({ command }) => /^player(BoardMove|Exchanged|Passed)/.test(command)),
    WAIT,
  )
  localGame.transport.disconnect()
  await expect(answer).rejects.toThrow('the game was closed')
  expect([browser.workers, browser.fetched]).toEqual([0, ['en']])
})
