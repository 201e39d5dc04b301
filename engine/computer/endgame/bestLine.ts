import type { EncodedPlay } from '../search'
import { PASS, type StoredPlay } from './playStore'
import { PASSES_TO_END, type Prover } from './prover'

/** The referee ends the game when both have passed twice. */
export const REFEREES_PASSES = 4

/** A move as the search finds it, before it is made. `null` is a pass. */
export function encodedPlayOf(play: StoredPlay, prover: Prover): EncodedPlay | null {
  return play === PASS ? null : prover.sides[prover.ply & 1]!.encode(play, prover.tiles[prover.ply & 1]!)
}

/**
 * The moves from here to the end with which the player to move gets `gain`, and what they really bring, which differs
 * only if `gain` is an estimate. `passes` in a row came before.
 */
export function bestLine(
  prover: Prover,
  gain: number,
  breadth: number,
  passesLeft: number,
  passes: number,
): { line: (EncodedPlay | null)[]; gain: number } {
  if (prover.isOver(passesLeft)) {
    return { line: Array<null>(passes && REFEREES_PASSES - passes).fill(null), gain: prover.endGain() }
  }
  // An estimate may be out of reach, and then the line takes the most that is not.
  let target = gain
  for (let most; (most = prover.search(target, breadth, passesLeft)) < target && !prover.isStopped;) target = most
  if (prover.isStopped) return { line: [], gain }

  const play = prover.best
  const encoded = encodedPlayOf(play, prover)
  const score = encoded?.score ?? 0
  const tiles = prover.make(play)
  const rest = encoded
    ? bestLine(prover, score - target, breadth, PASSES_TO_END, 0)
    : bestLine(prover, -target, breadth, passesLeft - 1, passes + 1)
  prover.takeBack(play, tiles)
  return { line: [encoded, ...rest.line], gain: score - rest.gain }
}
