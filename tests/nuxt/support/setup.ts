import { afterEach, beforeEach, expect, vi } from 'vitest'
import { WHEN } from '../../browser/support/frames'
import { unmountAll } from './table'

// Each test has a fake clock and empty storage. It fails if anything is logged, as Vue's warnings are: a test that
// expects a line takes it with `console.error.mockClear()`.
beforeEach(() => {
  vi.useFakeTimers({ now: new Date(WHEN), toNotFake: ['nextTick', 'queueMicrotask', 'setImmediate', 'clearImmediate'] })
  for (const level of ['warn', 'error']) vi.spyOn(console, level).mockImplementation(() => {})
})

afterEach(async () => {
  await unmountAll()
  const logged = [...console.warn.mock.calls, ...console.error.mock.calls].map(([first]) => String(first))
  vi.useRealTimers()
  vi.restoreAllMocks()
  vi.unstubAllGlobals()
  localStorage.clear()
  document.documentElement.lang = ''
  expect(logged).toEqual([])
})
