import type { EncodedPlay } from '../search'
import { PASS, type StoredPlay } from './playStore'
import type { Prover } from './prover'

/** A move as the search finds it, before it is made. `null` is a pass. */
export function encodedPlayOf(play: StoredPlay, prover: Prover): EncodedPlay | null {
  return play === PASS ? null : prover.sides[prover.ply & 1]!.encode(play, prover.tiles[prover.ply & 1]!)
}

/**
 * The moves from here to the end with which the player to move gets `gain`, and what they really bring, which differs
 * only if `gain` is an estimate. `turnsLeft` is by the referee's count.
 */
export function bestLine(
  prover: Prover,
  gain: number,
  breadth: number,
  turnsLeft: number,
): { line: (EncodedPlay | null)[]; gain: number } {
  if (prover.isOver(turnsLeft)) return { line: [], gain: prover.endGain() }
  // An estimate may be out of reach, and then the line takes the most that is not.
  let target = gain
  const searched = prover.turnsToSearch(turnsLeft)
  for (let most; (most = prover.search(target, breadth, searched)) < target && !prover.isStopped;) target = most
  if (prover.isStopped) return { line: [], gain }

  const play = prover.best
  const encoded = encodedPlayOf(play, prover)
  const score = encoded?.score ?? 0
  const tiles = prover.make(play)
  const rest = bestLine(prover, score - target, breadth, prover.turnsLeftAfter(play, turnsLeft))
  prover.takeBack(play, tiles)
  return { line: [encoded, ...rest.line], gain: score - rest.gain }
}
