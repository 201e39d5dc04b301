import type { Advice } from './advice'

/** Chances to win that differ by less are taken as equal. */
const LEAST_CHANCE = 0.005

/** What a move gives up against the best. */
export interface Cost {
  /** In points, to a tenth. */
  loss: number
  /** Of winning, from 0 to 1. */
  chanceLost: number
  isMiss: boolean
}

/** A move that makes a win surer costs nothing, whatever points it gives up. Nor does one that beats the list's best. */
export function costOf(move: Advice, [best = move]: readonly Advice[]): Cost {
  const isAnalysed = move.gain !== undefined && best.gain !== undefined
  const points = isAnalysed ? best.gain! - move.gain! : best.equity - move.equity
  const chance = isAnalysed ? best.winChance! - move.winChance! : 0
  const loss = chance < 0 ? 0 : Math.max(0, Math.round(points * 10) / 10)
  const chanceLost = chance < LEAST_CHANCE ? 0 : chance
  return { loss, chanceLost, isMiss: loss > 0 || chanceLost > 0 }
}
