// What is known of each position met: a transposition table, whose entries keep proofs and estimates apart.
import { UNBOUNDED } from './candidates'
import { ABSENT, FIRST_FIELD, type HashCache } from './hashing'

/** Each of these two holds a floor and a ceiling of the gain. */
export const PROVED = FIRST_FIELD
export const ESTIMATED = FIRST_FIELD + 1
/** The breadth of the search that made the estimate. */
export const BREADTH = FIRST_FIELD + 2
/** The name of the move that was last good enough. */
export const BEST = FIRST_FIELD + 3
export const POSITION_ENTRY_WIDTH = FIRST_FIELD + 4

export const NO_NAME = -1

function range(floor: number, ceiling: number): number {
  return (floor << 16) | (ceiling & 0xffff)
}

export function floorOf(bounds: number): number {
  return bounds >> 16
}

export function ceilingOf(bounds: number): number {
  return (bounds << 16) >> 16
}

const ANY_GAIN = range(-UNBOUNDED, UNBOUNDED)

/** A position's entry, which is new if it had none. */
export function entryFor(cache: HashCache, key: number, check: number): number {
  const known = cache.find(key, check)
  if (known !== ABSENT) return known
  const at = cache.claim(key, check)
  cache.numbers[at + PROVED] = cache.numbers[at + ESTIMATED] = ANY_GAIN
  cache.numbers[at + BREADTH] = 0
  cache.numbers[at + BEST] = NO_NAME
  return at
}

export function noteProof({ numbers }: HashCache, at: number, gain: number, isFloor: boolean): void {
  numbers[at + PROVED] = narrowed(numbers[at + PROVED]!, gain, isFloor)
}

export function noteEstimate(
  { numbers }: HashCache,
  at: number,
  gain: number,
  isFloor: boolean,
  breadth: number,
): void {
  const bounds = numbers[at + BREADTH] === breadth ? numbers[at + ESTIMATED]! : ANY_GAIN
  numbers[at + ESTIMATED] = narrowed(bounds, gain, isFloor)
  numbers[at + BREADTH] = breadth
}

function narrowed(bounds: number, gain: number, isFloor: boolean): number {
  return isFloor ? range(gain, Math.max(gain, ceilingOf(bounds))) : range(Math.min(gain, floorOf(bounds)), gain)
}
