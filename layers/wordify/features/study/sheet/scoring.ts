import type { Seat } from '../../../../../core/game/game'
import { HOUSE_RULES } from '../../../../../core/game/rules'
import { TILE_SETS } from '../../../../../core/languages/languages'
import type { GameRecord, RecordTurn } from '../../../../../core/records/record'
import { positionsOf, type RecordPosition } from '../../../../../core/records/recordPositions'
import { endingOf, isOver, type Ending } from './lastRacks'
import { isFault, orFault, type Fault } from './faults'
import { isChallenge, seatAfter, type Sheet } from './sheet'
import { readChallenge, readMove } from './turns'

/** What became of an entry. */
export interface SheetLine {
  seat: Seat
  /** How many of the record's turns come before it. */
  turnsBefore: number
  /** Why it does not fit, and so is not in the record. */
  fault?: Fault
}

export interface ScoredSheet {
  record: GameRecord
  /** One for each entry. */
  lines: SheetLine[]
  /** Only once the game is over and every entry fits. */
  ending?: Ending
}

export function scoreSheet({ language, names, entries, lastRacks }: Sheet): ScoredSheet {
  const tileSet = TILE_SETS[language]
  const turns: RecordTurn[] = []
  const record = { players: names.map((name) => ({ name })), turns, tileSet, rules: HOUSE_RULES }
  const position = (): RecordPosition => positionsOf(record).at(-1)!

  const lines: SheetLine[] = []
  for (const [index, entry] of entries.entries()) {
    const before = lines.at(-1)
    const seat = isChallenge(entry) ? (before?.seat ?? 0) : seatAfter(entries.slice(0, index), names.length)
    const turn = orFault(() =>
      isChallenge(entry)
        ? readChallenge(entry, before?.fault ? undefined : turns.at(-1))
        : readMove(entry, seat, position(), record),
    )
    lines.push({ seat, turnsBefore: turns.length, fault: isFault(turn) ? turn : undefined })
    if (!isFault(turn)) turns.push(turn)
  }

  if (lines.some(({ fault }) => fault) || !isOver(turns, position(), record.rules)) return { record, lines }
  const ending = endingOf(turns, position(), lastRacks, record)
  return { record: { ...record, turns: [...turns, ...ending.turns] }, lines, ending }
}
