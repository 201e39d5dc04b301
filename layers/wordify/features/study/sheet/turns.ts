import type { Board } from '../../../../../core/game/board'
import type { Seat } from '../../../../../core/game/game'
import { plainLine } from '../../../../../core/game/plainLine'
import { mostToExchange, OVERTIME_PENALTY } from '../../../../../core/game/rules'
import { scoreLayout } from '../../../../../core/game/scoring'
import { BLANK_KEY, RACK_SIZE } from '../../../../../core/game/tiles'
import type { Tile } from '../../../../../core/game/types'
import { countUnseen } from '../../../../../core/game/unseen'
import type { TileSet } from '../../../../../core/languages/tileSets'
import { rackHolding } from '../../../../../core/records/gcgTurns'
import type { RecordAction, RecordRack, RecordTurn } from '../../../../../core/records/record'
import type { RecordPosition } from '../../../../../core/records/recordPositions'
import { tilesUsed } from '../../../../../core/records/recordRacks'
import { refuse, SheetError } from './faults'
import { readTiles, readTypedPlay } from './notation'
import type { SheetEntry, SheetGame } from './sheet'

/** The usual points for a play that was wrongly challenged. */
export const CHALLENGE_BONUS = 5

/** Refuses tiles that the set cannot have besides those on the board. */
export function checkSupply(board: Board, tiles: readonly Tile[], { counts }: TileSet): void {
  const letter = countUnseen(board, tiles, counts).find(({ count }) => count < 0)?.letter
  if (!letter) return
  throw new SheetError(letter === BLANK_KEY ? 'tooManyBlanks' : 'tooManyOfTile', { letter, count: counts[letter] ?? 0 })
}

function readExchange(text: string, tileSet: TileSet): RecordAction {
  const written = plainLine(text).replace(/^- ?/, '')
  if (/^[1-9]\d*$/.test(written)) {
    const count = Number(written)
    return count > RACK_SIZE ? refuse('longExchange', { most: RACK_SIZE }) : { type: 'exchange', tiles: [], count }
  }
  const tiles = readTiles(written, tileSet)
  return { type: 'exchange', tiles, count: tiles.length || null }
}

/** An entry as a record's turn. */
export interface ReadTurn {
  turn: RecordTurn
  /** What the rules give for a play, where the sheet has another score. */
  ourScore?: number
}

const NO_RACK: RecordRack = { tiles: [], kind: 'partial' }

/** A play, an exchange or a pass. Its words are not judged, since a phony may have stood. */
export function readMove(
  entry: SheetEntry,
  seat: Seat,
  position: RecordPosition,
  { tileSet, rules }: SheetGame,
): ReadTurn {
  const { board, scores, rackSizes, tilesRemaining } = position
  const typedRack = readTiles(entry.rack, tileSet)
  let action: RecordAction = { type: 'pass' }
  let ourScore = 0
  let written: { score?: number; total?: number } = {}
  if (entry.type === 'boardMove') {
    const { play, layout, ...numbers } = readTypedPlay(entry.text, board, typedRack, tileSet)
    action = { type: 'boardMove', play }
    ourScore = scoreLayout(layout, rules).total
    written = numbers
  } else if (entry.type === 'exchange') {
    if (!tilesRemaining) throw new SheetError('emptyBag')
    if (!mostToExchange(rules, tilesRemaining)) throw new SheetError('bagTooSmall', { count: rules.minBagToExchange })
    action = readExchange(entry.text, tileSet)
  }

  const tiles = rackHolding(typedRack, tilesUsed(action), refuse)
  const count = rackSizes[seat]!
  if (tiles.length > count) throw new SheetError('wrongRackSize', { count })
  checkSupply(board, tiles, tileSet)
  const kind = tiles.length === count ? 'whole' : 'partial'
  const { score = ourScore, total = scores[seat]! + score } = written
  const turn: RecordTurn = { ...action, seat, rack: { tiles, kind }, score, total }
  return score === ourScore ? { turn } : { turn, ourScore }
}

/** The kind of entry tells a gain from a loss, so `sign` may be left out. */
function readPoints(text: string, sign: RegExp, usual: number): number | undefined {
  const points = (plainLine(text) || String(usual)).replace(sign, '')
  return /^\d{1,3}$/.test(points) ? Number(points) : undefined
}

/** What a challenge does to the turn `before` it, which must be a play. */
export function readChallenge({ type, text }: SheetEntry, before: RecordTurn | undefined): RecordTurn {
  if (before?.type !== 'boardMove') throw new SheetError('nothingToChallenge')
  const { seat, rack, play, score, total } = before
  if (type === 'challengedOff') return { type, play, seat, rack, score: 0 - score, total: total - score }
  const bonus = readPoints(text, /^\+ ?/, CHALLENGE_BONUS)
  if (bonus === undefined) throw new SheetError('badBonus')
  return { type: 'challengeBonus', seat, rack: NO_RACK, score: bonus, total: total + bonus }
}

export function readTimePenalty({ text }: SheetEntry, seat: Seat, { scores }: RecordPosition): RecordTurn {
  const penalty = readPoints(text, /^[-−–] ?/, OVERTIME_PENALTY)
  if (penalty === undefined) throw new SheetError('badPenalty')
  return { type: 'timePenalty', seat, rack: NO_RACK, score: 0 - penalty, total: scores[seat]! - penalty }
}

export function resignation(type: 'resign' | 'timeOut', seat: Seat, { scores }: RecordPosition): RecordTurn {
  return { type, seat, rack: NO_RACK, score: 0, total: scores[seat]! }
}
