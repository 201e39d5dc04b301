import { turnsLeft } from '../../../../../core/game/ending'
import type { Seat } from '../../../../../core/game/game'
import { seatsInPlay, takesTurn } from '../../../../../core/game/turnOrder'
import type { Tile } from '../../../../../core/game/types'
import { withNamedSet } from '../../../../../core/languages/tileSetSchema'
import { withEndgameRacks } from '../../../../../core/records/endgameRacks'
import type { GameRecord, RecordTurn } from '../../../../../core/records/record'
import { positionsOf, type RecordPosition } from '../../../../../core/records/recordPositions'
import { endingOf, type Ending } from './lastRacks'
import { isFault, orFault, SheetError, type Fault } from './faults'
import { racksKept, withLastRack } from './knownRacks'
import { isChallenge, seatsOf, type Sheet, type SheetEntry } from './sheet'
import { readChallenge, readMove, readTimePenalty, resignation, type ReadTurn } from './turns'

/** What became of an entry. */
export interface SheetLine {
  seat: Seat
  /** How many of the record's turns come before it. */
  turnsBefore: number
  /** Why it does not fit, and so is not in the record. */
  fault?: Fault
  /** What the rules give for a play, where the sheet has another score. */
  ourScore?: number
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
  const seats = seatsOf(entries, names.length)
  const lines: SheetLine[] = []
  let isStopped = false

  const position = (): RecordPosition => positionsOf(record).at(-1)!
  const inPlay = (): Seat[] => seatsInPlay(turns, names.length)
  const hasEndedEarly = (): boolean => isStopped || inPlay().length === 1
  const isOut = ({ rackSizes }: RecordPosition): boolean => inPlay().some((seat) => !rackSizes[seat])

  /** That the game was stopped is no turn of a record. */
  function read(entry: SheetEntry, seat: Seat): Partial<ReadTurn> {
    const { type } = entry
    const now = position()
    if (type === 'timePenalty' && seat < names.length) return { turn: readTimePenalty(entry, seat, now) }
    if (hasEndedEarly()) throw new SheetError('endedEarly')
    if (!inPlay().includes(seat)) throw new SheetError('notInGame')
    if (isChallenge(entry)) return { turn: readChallenge(entry, lines.at(-1)?.fault ? undefined : turns.at(-1)) }
    if (type === 'resign' || type === 'timeOut') return { turn: resignation(type, seat, now) }
    if (isOut(now)) throw new SheetError('alreadyOut')
    isStopped = type === 'stopped'
    return takesTurn(entry) ? readMove(entry, seat, now, record) : {}
  }

  function add(entry: SheetEntry): void {
    const line = { seat: seats[lines.length]!, turnsBefore: turns.length }
    const result = orFault(() => read(entry, line.seat))
    if (isFault(result)) return void lines.push({ ...line, fault: result })
    lines.push({ ...line, ourScore: result.ourScore })
    if (result.turn) turns.push(result.turn)
  }

  function end(): Ending | undefined {
    const isOver = hasEndedEarly() || isOut(position()) || turnsLeft(turns, names.length, rules) <= 0
    if (!isOver || lines.some(({ fault }) => fault)) return undefined
    const ending = endingOf(turns, position(), lastRacks, record, isStopped)
    const last = ending.racks?.map((tiles) => ({ tiles, kind: 'whole' as const }))
    if (last) turns.splice(0, Infinity, ...withEndgameRacks(turns, positionsOf(record), last), ...ending.turns)
    return ending
  }

  // A record has the last time penalties after the tiles are counted.
  const firstPenalty = entries.findLastIndex(({ type }) => type !== 'timePenalty') + 1
  entries.slice(0, firstPenalty).forEach(add)
  const ending = end()
  entries.slice(firstPenalty).forEach(add)
  return { record, lines, ending }
}

/** The rack of the player who is to move after the sheet's entries, if they tell all of it. */
export function knownRackOf(sheet: Sheet): readonly Tile[] | undefined {
  const { record, lines, ending } = scoreSheet(sheet)
  if (ending || lines.some(({ fault }) => fault)) return undefined
  const [position, tileSet] = [positionsOf(record).at(-1)!, withNamedSet(sheet.tileSet, 'tileSet')]
  const racks = withLastRack(racksKept(record.turns, position, tileSet), position, tileSet)
  return racks[seatsOf(sheet.entries, sheet.names.length).at(-1)!]
}

/** Why the last entry may not be added. An exchange of more than the bag holds stands once it is on a stored sheet. */
export function faultOfNewEntry(sheet: Sheet): Fault | undefined {
  const { record, lines } = scoreSheet(sheet)
  const { fault, turnsBefore } = lines.at(-1)!
  if (fault) return fault
  const [turn, inBag] = [record.turns[turnsBefore], positionsOf(record)[turnsBefore]!.tilesRemaining!]
  const isTooLarge = turn?.type === 'exchange' && (turn.count ?? 0) > inBag
  return isTooLarge ? new SheetError('exchangeTooLarge', { count: inBag }) : undefined
}
