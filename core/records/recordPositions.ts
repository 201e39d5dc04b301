import { EMPTY_BOARD, squareAt, withPlacements, type Board } from '../game/board'
import type { GameRecordInput, RecordAction } from './record'
import { RACK_SIZE } from '../game/tiles'
import { isResignation, seatsInPlay } from '../game/turnOrder'

/** How a recorded game stood between two turns. */
export interface RecordPosition {
  board: Board
  /** By seat, the record's own totals. */
  scores: readonly number[]
  /** The tiles in the bag: `null` when the set is unknown. */
  tilesRemaining: number | null
  /** By seat, how many tiles the player holds. */
  rackSizes: readonly number[]
}

export function boardAfter(board: Board, action: RecordAction): Board {
  if (action.type === 'boardMove') return withPlacements(board, action.play.placements)
  if (action.type !== 'challengedOff') return board
  const lifted = action.play.placements.map(({ pos }) => squareAt(pos))
  return board.map((tile, square) => (lifted.includes(square) ? undefined : tile))
}

/** The position before the first turn, and after each: so `positionsOf(record)[n]` is what turn `n` was played on. */
export function positionsOf({ players, turns, tileSet: { counts } }: GameRecordInput): RecordPosition[] {
  const tileCount = counts ? Object.values(counts).reduce((sum, count) => sum + count, 0) : Infinity
  let board = EMPTY_BOARD
  let bag = tileCount - RACK_SIZE * players.length
  const scores = players.map(() => 0)
  const rackSizes = players.map(() => RACK_SIZE)
  const lastDrawn = players.map(() => 0)
  const now = (): RecordPosition => ({
    board,
    scores: [...scores],
    tilesRemaining: counts && bag,
    rackSizes: [...rackSizes],
  })

  const start = now()
  const later = turns.map((turn, index) => {
    const { seat } = turn
    if ('play' in turn) {
      const laid = turn.play.placements.length
      if (turn.type === 'boardMove') lastDrawn[seat] = Math.min(bag, laid)
      const sign = turn.type === 'boardMove' ? 1 : -1
      bag -= sign * lastDrawn[seat]!
      rackSizes[seat]! += sign * (lastDrawn[seat]! - laid)
    }
    if (isResignation(turn) && seatsInPlay(turns.slice(0, index + 1), players.length).length > 1) {
      bag += rackSizes[seat]!
      rackSizes[seat] = 0
    }
    board = boardAfter(board, turn)
    scores[seat] = turn.total
    return now()
  })
  return [start, ...later]
}
