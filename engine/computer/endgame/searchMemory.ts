import { HashCache } from './hashing'
import { PlayStore } from './playStore'
import { POSITION_ENTRY_WIDTH } from './positionCache'
import { LINE_ENTRY_WIDTH } from './side'

const STORED_PLAYS = 1 << 21
const LEAST_BITS = 10
const MOST_POSITION_BITS = 20
const MOST_LINE_BITS = 19

/** A search's large arrays. */
export interface SearchMemory {
  plays: PlayStore
  lines: HashCache
  positions: HashCache
}

let spare: SearchMemory | undefined

/** Empty memory, of a size that depends on the budget alone, so that no answer depends on an earlier one. */
export function borrowMemory(budget: number): SearchMemory {
  const memory = spare ?? {
    plays: new PlayStore(STORED_PLAYS),
    lines: new HashCache(LINE_ENTRY_WIDTH),
    positions: new HashCache(POSITION_ENTRY_WIDTH),
  }
  spare = undefined
  const bits = Math.max(LEAST_BITS, Math.ceil(Math.log2(budget + 1)))
  memory.plays.size = 1
  memory.lines.reset(Math.min(bits + 1, MOST_LINE_BITS))
  memory.positions.reset(Math.min(bits, MOST_POSITION_BITS))
  return memory
}

export function returnMemory(memory: SearchMemory): void {
  spare = memory
}
