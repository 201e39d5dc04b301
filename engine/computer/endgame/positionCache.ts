// What is known of each position met: a transposition table, whose entries keep proofs and estimates apart.
import { UNBOUNDED } from './candidates'
import { ABSENT, FIRST_FIELD, type HashCache } from './hashing'

/** Each of these two is a floor of the gain, with a ceiling in the next field. */
export const PROVED = FIRST_FIELD
export const ESTIMATED = FIRST_FIELD + 2
/** The breadth of the search that made the estimate. */
export const BREADTH = FIRST_FIELD + 4
/** The name of the move that was last good enough. */
export const BEST = FIRST_FIELD + 5
export const POSITION_ENTRY_WIDTH = FIRST_FIELD + 6

export const NO_NAME = -1

/** From a floor to its ceiling. */
export const CEILING = 1

function allowAnyGain(numbers: Int32Array, floor: number): void {
  numbers[floor] = -UNBOUNDED
  numbers[floor + CEILING] = UNBOUNDED
}

/** A position's entry, which is new if it had none. */
export function entryFor(cache: HashCache, key: number, check: number): number {
  const known = cache.find(key, check)
  if (known !== ABSENT) return known
  const at = cache.claim(key, check)
  allowAnyGain(cache.numbers, at + PROVED)
  allowAnyGain(cache.numbers, at + ESTIMATED)
  cache.numbers[at + BREADTH] = 0
  cache.numbers[at + BEST] = NO_NAME
  return at
}

export function noteProof({ numbers }: HashCache, at: number, gain: number, isFloor: boolean): void {
  narrow(numbers, at + PROVED, gain, isFloor)
}

export function noteEstimate(
  { numbers }: HashCache,
  at: number,
  gain: number,
  isFloor: boolean,
  breadth: number,
): void {
  if (numbers[at + BREADTH] !== breadth) allowAnyGain(numbers, at + ESTIMATED)
  narrow(numbers, at + ESTIMATED, gain, isFloor)
  numbers[at + BREADTH] = breadth
}

function narrow(numbers: Int32Array, floor: number, gain: number, isFloor: boolean): void {
  numbers[floor] = isFloor ? gain : Math.min(gain, numbers[floor]!)
  numbers[floor + CEILING] = isFloor ? Math.max(gain, numbers[floor + CEILING]!) : gain
}
