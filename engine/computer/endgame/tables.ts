import { HashTable } from './hashing'
import { PlayStore } from './playStore'
import { POSITION_ENTRY_WIDTH } from './positionTable'
import { LINE_ENTRY_WIDTH } from './side'

const STORED_PLAYS = 1 << 21
const LEAST_BITS = 10
const MOST_POSITION_BITS = 20
const MOST_LINE_BITS = 19

/** A search's large arrays. */
export interface Tables {
  plays: PlayStore
  lines: HashTable
  positions: HashTable
}

let spare: Tables | undefined

/** Empty tables, of a size that depends on the budget alone, so that no answer depends on an earlier one. */
export function borrowTables(budget: number): Tables {
  const tables = spare ?? {
    plays: new PlayStore(STORED_PLAYS),
    lines: new HashTable(LINE_ENTRY_WIDTH),
    positions: new HashTable(POSITION_ENTRY_WIDTH),
  }
  spare = undefined
  const bits = Math.max(LEAST_BITS, Math.ceil(Math.log2(budget + 1)))
  tables.plays.size = 1
  tables.lines.reset(Math.min(bits + 1, MOST_LINE_BITS))
  tables.positions.reset(Math.min(bits, MOST_POSITION_BITS))
  return tables
}

export function returnTables(tables: Tables): void {
  spare = tables
}
