import type { Seat } from '../../../../../core/game/game'
import { withNamedSet } from '../../../../../core/languages/tileSetSchema'
import type { GameRecord, RecordTurn } from '../../../../../core/records/record'
import { positionsOf, type RecordPosition } from '../../../../../core/records/recordPositions'
import { endingOf, isOver, type Ending } from './lastRacks'
import { isFault, orFault, SheetError, type Fault } from './faults'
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

export function scoreSheet(sheet: Sheet): ScoredSheet {
  const { names, entries, lastRacks, rules } = sheet
  const tileSet = withNamedSet(sheet.tileSet, 'tileSet')
  const turns: RecordTurn[] = []
  const record = { players: names.map((name) => ({ name })), turns, tileSet, rules }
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

  if (lines.some(({ fault }) => fault) || !isOver(turns, position(), rules)) return { record, lines }
  const ending = endingOf(turns, position(), lastRacks, record)
  return { record: { ...record, turns: [...turns, ...ending.turns] }, lines, ending }
}

/** Why the last entry may not be added. An exchange of more than the bag holds stands once it is on a stored sheet. */
export function faultOfNewEntry(sheet: Sheet): Fault | undefined {
  const { record, lines } = scoreSheet(sheet)
  const { fault, turnsBefore } = lines.at(-1)!
  if (fault) return fault
  const [turn, inBag] = [record.turns[turnsBefore]!, positionsOf(record)[turnsBefore]!.tilesRemaining!]
  const isTooLarge = turn.type === 'exchange' && (turn.count ?? 0) > inBag
  return isTooLarge ? new SheetError('exchangeTooLarge', { count: inBag }) : undefined
}
