import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { OUTCOMES, playGame } from './game'
import { NETWORK_FAULTS } from './network'
import { PLAYER_DEEDS } from './player'

const QUICK_SHARE = 20
const { GAMES, SEEDS } = process.env
const seeds = SEEDS
  ? SEEDS.split(',').map(Number)
  : Array.from({ length: Number(GAMES ?? QUICK_SHARE) }, (_, index) => index + 1)

const tally = {}

beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2026, 0), toFake: ['setTimeout', 'clearTimeout', 'Date'] }))
afterEach(() => void vi.useRealTimers())

it.each(seeds)('ends game %i with every client equal to the server', (seed) => playGame(seed, tally))

it.skipIf(SEEDS)('met every kind of fault on the way', () => {
  if (GAMES) console.table(tally)
  expect([...NETWORK_FAULTS, ...PLAYER_DEEDS, ...OUTCOMES].filter((name) => !tally[name])).toEqual([])
})
