import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { CHALLENGE_ROWS, CLUB_OUTCOMES } from './clubChecks'
import { OUTCOMES, playGame } from './game'
import { playHostedGame } from './hostedGame'
import { HOST_FAULTS } from './hostedPlayer'
import { NETWORK_FAULTS } from './network'
import { PLAYER_DEEDS } from './player'

const QUICK_SHARE = 20
const { GAMES, SEEDS } = process.env
const seeds = SEEDS
  ? SEEDS.split(',').map(Number)
  : Array.from({ length: Number(GAMES ?? QUICK_SHARE) }, (_, index) => index + 1)

const hostedSeeds = GAMES || SEEDS ? seeds : seeds.slice(0, QUICK_SHARE / 2)

const tally = {}
const hostedTally = {}

beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2026, 0), toFake: ['setTimeout', 'clearTimeout', 'Date'] }))
afterEach(() => void vi.useRealTimers())

it.each(seeds)('ends game %i with every client equal to the server', (seed) => playGame(seed, tally))

it.each(hostedSeeds)('plays each turn of game %i once, through onMove', (seed) => playHostedGame(seed, hostedTally))

it.skipIf(SEEDS)('met every kind of fault on the way', () => {
  if (GAMES)
    console.table({
      ...tally,
      ...Object.fromEntries(HOST_FAULTS.map((name) => [`onMove: ${name}`, hostedTally[name]])),
    })
  expect([...NETWORK_FAULTS, ...PLAYER_DEEDS, ...OUTCOMES, ...CLUB_OUTCOMES].filter((name) => !tally[name])).toEqual([])
  expect([...HOST_FAULTS, ...CHALLENGE_ROWS, 'timeOut', 'old rack back'].filter((name) => !hostedTally[name])).toEqual(
    [],
  )
})
